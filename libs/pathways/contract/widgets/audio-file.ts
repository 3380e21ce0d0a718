import { z } from 'zod';
import { id } from '#kernel';
import { widgetKind } from '../widget-kind.js';

export const audioFileKind = widgetKind(
  'AudioFile',
  { audioSettings: z.object({ associatedAudioID: id.nullable() }) },
  {
    label: 'Audio',
    searchTerms: 'sound recording listen',
    blank: () => ({ audioSettings: { associatedAudioID: null } }),
    media: ({ audioSettings }) => ({ kind: 'audio', id: audioSettings.associatedAudioID }),
  },
);
