import { z } from 'zod';
import { FORMULARY_EDITORS, noInput, query } from '#kernel';

export const unknownDrugText = z.object({
  text: z.string(),
  /** How many times it was reported, on any chart. */
  count: z.int(),
  /** How much it looks like an antimicrobial, antithrombotic or opioid, from 0 to 1. */
  likeness: z.number(),
  suggestions: z.array(z.string()),
});
export type UnknownDrugText = z.infer<typeof unknownDrugText>;

/** The `likeness` from which a text is shown as looking like a drug of interest. */
export const LIKELY = 0.7;

export const listUnknownDrugTexts = query({
  path: '/api/drug-matches/queue',
  summary: 'Drug texts that match nothing and have not been reviewed, likeliest first. Gives the first 1,000.',
  access: FORMULARY_EDITORS,
  input: noInput,
  output: z.object({ total: z.int(), texts: z.array(unknownDrugText) }),
});
