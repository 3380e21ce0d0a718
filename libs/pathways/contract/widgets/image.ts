import { z } from 'zod';
import { anyText, id } from '#kernel';
import { wholeFrom, widgetKind } from '../widget-kind.js';

export const imageKind = widgetKind(
  'Image',
  {
    imageSettings: z.object({
      /** In pixels, at most. Null leaves it to the image and the screen. */
      width: wholeFrom(16, 2000).nullable(),
      height: wholeFrom(16, 2000).nullable(),
      position: z.enum(['left', 'center', 'right']),
      imageName: anyText(200),
      associatedImageID: id.nullable(),
    }),
  },
  {
    label: 'Image',
    searchTerms: 'picture photo diagram figure',
    blank: () => ({
      imageSettings: { width: null, height: null, position: 'center' as const, imageName: '', associatedImageID: null },
    }),
    media: ({ imageSettings }) => ({ kind: 'image', id: imageSettings.associatedImageID }),
    print: ({ imageSettings }) => [imageSettings.imageName],
  },
);
