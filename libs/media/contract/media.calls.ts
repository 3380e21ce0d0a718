import { z } from 'zod';
import { anyText, command, download, id, noInput, query, recorded, text } from '#kernel';
import { MEDIA_KINDS, mediaKind, mediaRow, mediaWords } from './media.js';

/** Each also needs the flag for the kind of file in question. */
const MEDIA_ADMINS = { anyOf: ['imageAdmin', 'pdfAdmin', 'audioAdmin'] } as const;
const file = { maxBytes: Math.max(...Object.values(MEDIA_KINDS).map(({ maxBytes }) => maxBytes)) };

export const listMedia = query({
  path: '/api/media',
  summary: 'Every image, PDF and recording, with where it is used',
  access: 'signedIn',
  input: noInput,
  output: z.object({ media: z.array(mediaRow) }),
});

export const getMediaFile = query({
  path: '/api/media/:id/files/:fileId',
  summary: "One of a resource's files",
  access: 'signedIn',
  input: z.object({ id, fileId: id }),
  output: download,
});

export const uploadMedia = command({
  path: '/api/media',
  summary: 'Add an image, a PDF or a recording. Its type is read from its content.',
  access: MEDIA_ADMINS,
  input: z.object({ kind: mediaKind, name: text(200), description: anyText(1000).default('') }),
  output: recorded,
  file,
});

export const describeMedia = command({
  path: '/api/media/:id/description',
  summary: 'Set the name, and the alt text or transcript',
  access: MEDIA_ADMINS,
  input: mediaWords.extend({ id }),
  output: recorded,
});

export const replaceMedia = command({
  path: '/api/media/:id/file',
  summary: 'Replace the file. A published version keeps the one that it was reviewed with.',
  access: MEDIA_ADMINS,
  input: z.object({ id }),
  output: recorded,
  file,
});

export const deleteMedia = command({
  path: '/api/media/:id/deletion',
  summary: 'Delete a resource that no published version, and no submission under review, uses',
  access: MEDIA_ADMINS,
  input: z.object({ id }),
  output: recorded,
});
