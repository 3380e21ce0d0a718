import { z } from 'zod';
import {
  DRUG_INFO_STAFF,
  MONOGRAPH_WRITERS,
  PUBLISHERS,
  command,
  day,
  dayField,
  id,
  instant,
  noInput,
  optionalText,
  person,
  query,
  recorded,
  text,
} from '#kernel';
import { presenceCall, type EventOf } from '#kernel';
import { richText } from '#kernel/rich-text';

export const MONOGRAPH_SECTIONS = {
  dosing: 'Dosing',
  renal: 'Kidney impairment',
  paediatric: 'Children',
  pregnancy: 'Pregnancy and breastfeeding',
  administration: 'Administration',
  monitoring: 'Monitoring',
};

export const monographContent = z.object({
  dosing: richText,
  renal: richText,
  paediatric: richText,
  pregnancy: richText,
  administration: richText,
  monitoring: richText,
  sources: optionalText(2000),
});
export type MonographContent = z.infer<typeof monographContent>;

const draft = z.object({ content: monographContent, authors: z.array(person), savedAt: instant });

export const monographEvents = {
  MonographStarted: z.object({ drug: z.string() }),
  MonographDrafted: monographContent,
  MonographDraftDiscarded: z.object({}),
  /** With its own authors, who still may not sign it off. */
  MonographDraftRestored: draft,
  MonographSignedOff: z.object({ reviewDue: day }),
  MonographRetired: z.object({}),
};
export type MonographEvent = EventOf<typeof monographEvents>;

export const publishedMonograph = draft.extend({
  number: z.int(),
  signedOffBy: person,
  signedOffAt: instant,
  reviewDue: day,
});
export type PublishedMonograph = z.infer<typeof publishedMonograph>;

export const monograph = z.object({
  drug: z.string(),
  draft: draft.nullable(),
  /** Oldest first. Readers see the last, unless the monograph is retired. */
  versions: z.array(publishedMonograph),
  retired: z.boolean(),
});
export type Monograph = z.infer<typeof monograph>;

export const listMonographs = query({
  path: '/api/monographs',
  summary: 'Every monograph, with its state and review date',
  access: DRUG_INFO_STAFF,
  input: noInput,
  output: z.object({
    monographs: z.array(
      z.object({ id, drug: z.string(), hasDraft: z.boolean(), live: z.int().nullable(), reviewDue: day.nullable() }),
    ),
  }),
});

export const getMonograph = query({
  path: '/api/monographs/:id',
  summary: 'A monograph, with its draft and every version',
  access: DRUG_INFO_STAFF,
  input: z.object({ id }),
  output: monograph.extend({ id, version: z.int() }),
});

export const startMonograph = command({
  path: '/api/monographs',
  summary: "Start a drug's monograph, or find the one that it has",
  access: MONOGRAPH_WRITERS,
  input: z.object({ drug: text(100) }),
  output: recorded,
});

export const saveMonographDraft = command({
  path: '/api/monographs/:id/draft',
  summary: 'Save a draft. Readers keep the signed-off version.',
  access: MONOGRAPH_WRITERS,
  input: monographContent.extend({ id }),
  output: recorded,
});

export const discardMonographDraft = command({
  path: '/api/monographs/:id/discard',
  summary: 'Discard the draft',
  access: DRUG_INFO_STAFF,
  input: z.object({ id }),
  output: recorded,
});

export const restoreMonographDraft = command({
  path: '/api/monographs/:id/restoration',
  summary: 'Bring back the draft that has just been discarded',
  access: DRUG_INFO_STAFF,
  input: z.object({ id }),
  output: recorded,
});

export const signOffMonograph = command({
  path: '/api/monographs/:id/sign-off',
  summary: 'Make the draft the next version; with no draft, confirm the live one until a new review date',
  access: PUBLISHERS,
  input: z.object({ id, reviewDue: dayField('Enter a date') }),
  output: recorded,
});

export const retireMonograph = command({
  path: '/api/monographs/:id/retirement',
  summary: 'Take a monograph away from readers',
  access: PUBLISHERS,
  input: z.object({ id }),
  output: recorded,
});

export const monographPresence = presenceCall('/api/monographs/:id/presence', DRUG_INFO_STAFF);
