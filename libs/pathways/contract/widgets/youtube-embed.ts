import { z } from 'zod';
import { wholeFrom, widgetKind } from '../widget-kind.js';

const VIDEO_ID = /^[\w-]{11}$/;
const IN_ADDRESS =
  /(?:^|[\s"'/]|www\.|m\.)(?:youtu\.be\/|youtube(?:-nocookie)?\.com\/(?:embed\/|shorts\/|watch\?(?:[^\s"']*&)?v=))([\w-]{11})(?![\w-])/;

/** The video's id in an embed code, an address or on its own. Blank if there is none. */
export const videoIdIn = (text: string) =>
  VIDEO_ID.test(text.trim()) ? text.trim() : (IN_ADDRESS.exec(text)?.[1] ?? '');

export const youTubeEmbedKind = widgetKind(
  'YouTubeEmbed',
  {
    videoEmbedSettings: z
      .object({
        /** Its width, as a percentage of the page's. */
        vidRatio: wholeFrom(25, 100),
        /** Only the id is kept of whatever was pasted. */
        iFrameString: z.string().max(2000).overwrite(videoIdIn),
        validEmbed: z.boolean(),
      })
      .overwrite((settings) => ({ ...settings, validEmbed: VIDEO_ID.test(settings.iFrameString) })),
  },
  {
    label: 'YouTube video',
    searchTerms: 'film embed watch',
    blank: () => ({ videoEmbedSettings: { vidRatio: 100, iFrameString: '', validEmbed: false } }),
    print: ({ videoEmbedSettings }) => [`Video: https://youtu.be/${videoEmbedSettings.iFrameString}`],
    faults: ({ videoEmbedSettings }) => [!videoEmbedSettings.validEmbed && 'It has no YouTube video.'],
  },
);
