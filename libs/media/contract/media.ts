import { z } from 'zod';
import { anyText, id, instant, keysOf, person, text, type EventOf } from '#kernel';

export const MEDIA_KINDS = {
  image: { noun: 'image', admin: 'imageAdmin', maxBytes: 5_000_000, formats: 'PNG, JPEG, GIF or WebP' },
  pdf: { noun: 'PDF', admin: 'pdfAdmin', maxBytes: 20_000_000, formats: 'PDF' },
  audio: { noun: 'recording', admin: 'audioAdmin', maxBytes: 20_000_000, formats: 'MP3, M4A, Ogg, FLAC or WAV' },
} as const;
export const mediaKind = z.enum(keysOf(MEDIA_KINDS));
export type MediaKind = z.infer<typeof mediaKind>;

export const mediaWords = z.object({
  name: text(200),
  /** An image's alt text, a recording's transcript, or what a PDF holds. */
  description: anyText(20_000),
});

export const mediaFile = z.object({ fileId: id, type: z.string(), extension: z.string(), bytes: z.int() });
export type MediaFile = z.infer<typeof mediaFile>;

/** A resource with one of its files, which is how a published version holds it. */
export const mediaItem = z.object({ id, kind: mediaKind, ...mediaWords.shape, ...mediaFile.shape });
export type MediaItem = z.infer<typeof mediaItem>;

export const mediaUser = z.object({ resourceId: z.string(), resourceType: z.string(), title: z.string() });
export type MediaUser = z.infer<typeof mediaUser>;

export const mediaEvents = {
  MediaAdded: z.object({ kind: mediaKind, ...mediaWords.shape, file: mediaFile }),
  MediaDescribed: mediaWords,
  MediaReplaced: mediaFile,
  MediaUseRegistered: mediaUser,
  MediaUseReleased: mediaUser.pick({ resourceId: true }),
  MediaUsePublished: mediaUser,
  MediaDeleted: z.object({}),
};
export type MediaEvent = EventOf<typeof mediaEvents>;

export const media = z.object({
  kind: mediaKind,
  ...mediaWords.shape,
  file: mediaFile,
  /** Kept for the published versions that were reviewed with them. */
  earlierFiles: z.array(mediaFile),
  usedBy: z.array(mediaUser),
  publishedIn: z.array(mediaUser),
  changedBy: person,
  changedAt: instant,
  deleted: z.boolean(),
});
export type Media = z.infer<typeof media>;

export const mediaRow = media.extend({ id, version: z.int() });
export type MediaRow = z.infer<typeof mediaRow>;

export const itemOf = ({ id, kind, name, description, file }: Media & { id: string }): MediaItem => ({
  id,
  kind,
  name,
  description,
  ...file,
});
