import { z } from 'zod';
import {
  PATHWAY_BUILDERS,
  PATHWAY_STAFF,
  PUBLISHERS,
  command,
  download,
  id,
  instant,
  noInput,
  query,
  recorded,
  text,
} from '#kernel';
import { mediaKind, mediaWords } from '#media/contract';
import { pathwayContent } from './pathway.js';
import { versionNumber } from './reader.calls.js';

export const MAX_BUNDLE_BYTES = 60_000_000;

/** A pathway as a file, with its media inside. */
export const pathwayBundle = z.object({
  format: z.literal('wardlight-pathway', { error: 'This is not a Wardlight pathway' }),
  formatVersion: z.literal(1, { error: 'This needs a later release of Wardlight' }),
  ...pathwayContent.shape,
  media: z.array(mediaWords.extend({ id, kind: mediaKind, base64: z.string() })).max(200),
});
export type PathwayBundle = z.infer<typeof pathwayBundle>;

/** Without a number, the draft. */
const someVersion = z.object({ id, number: versionNumber.optional() });

export const exportPathway = query({
  path: '/api/pathways/:id/export',
  summary: 'A version, or the draft, as JSON with its media',
  access: PATHWAY_STAFF,
  input: someVersion,
  output: download,
});

export const printPathway = query({
  path: '/api/pathways/:id/pdf',
  summary: 'A version as a PDF. The draft is for those who may see drafts.',
  access: 'signedIn',
  input: someVersion,
  output: download,
});

export const importPathway = command({
  path: '/api/pathways/import',
  summary: 'Start a draft from an exported file',
  access: PATHWAY_BUILDERS,
  input: noInput,
  output: recorded,
  file: { maxBytes: MAX_BUNDLE_BYTES },
});

export const sharePathway = command({
  path: '/api/pathways/:id/sharing',
  summary: 'Offer a copy of the live version to the health service with this name',
  access: PUBLISHERS,
  input: z.object({ id, healthService: text(200) }),
  output: recorded,
});

export const pathwayOffer = z.object({ id, from: z.string(), title: z.string(), number: z.int(), at: instant });

export const listPathwayOffers = query({
  path: '/api/pathway-offers',
  summary: 'The pathways that other health services have offered',
  access: PATHWAY_STAFF,
  input: noInput,
  output: z.object({ offers: z.array(pathwayOffer) }),
});

export const offerAnswer = z.enum(['adopt', 'adapt', 'decline']);

export const answerPathwayOffer = command({
  path: '/api/pathway-offers/:id/answer',
  summary: 'Adapting makes a draft. Adopting also submits it for review, if it passes the checks here.',
  access: PATHWAY_STAFF,
  input: z.object({ id, answer: offerAnswer }),
  output: z.object({ pathwayId: id.nullable(), submitted: z.boolean(), position: z.string() }),
});
