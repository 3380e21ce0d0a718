import { z } from 'zod';
import { command, id, recorded, text } from '#kernel';
import { MEDIA_KINDS, type MediaKind } from './media.js';

const resourceId = text(100);
const user = z.object({ associatedID: resourceId, associatedTitle: text(200), resourceType: text(50) });

const about = (kind: MediaKind, verb: string) => ({
  summary: `${verb} that a pathway or toolkit uses this ${MEDIA_KINDS[kind].noun}`,
  access: { anyOf: ['pathwayBuilder', 'toolkitBuilder', MEDIA_KINDS[kind].admin] } as const,
  output: recorded,
});

export const addPdfUse = command({
  path: '/addresourcetopdflist/',
  input: user.extend({ associatedPDFID: id }),
  ...about('pdf', 'Register'),
});

export const removePdfUse = command({
  path: '/removeresourcefrompdflist/',
  input: z.object({ associatedID: resourceId, associatedPDFID: id }),
  ...about('pdf', 'Forget'),
});

export const addImageUse = command({
  path: '/addresourcetoimagelist/',
  input: user.extend({ associatedImageID: id }),
  ...about('image', 'Register'),
});

export const removeImageUse = command({
  path: '/removeresourcefromimagelist/',
  input: z.object({ associatedResourceID: resourceId, associatedImageID: id }),
  ...about('image', 'Forget'),
});

export const addAudioUse = command({
  path: '/addresourcetoaudiolist/',
  input: user.extend({ associatedAudioID: id }),
  ...about('audio', 'Register'),
});

export const removeAudioUse = command({
  path: '/removeresourcefromaudiolist/',
  input: z.object({ associatedResourceID: resourceId, associatedAudioID: id }),
  ...about('audio', 'Forget'),
});
