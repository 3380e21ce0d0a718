import { z } from 'zod';
import { FORMULARY_EDITORS, noInput, query } from '#kernel';

const unreadLaboratoryText = z.object({
  text: z.string(),
  kind: z.enum(['organism', 'specimen']),
  /** How many reports hold it, on any chart. */
  count: z.int(),
  /** The genus, where only the species is not known. */
  readAs: z.string().nullable(),
  /** Near names, for a person to confirm. */
  suggestions: z.array(z.string()),
});
export type UnreadLaboratoryText = z.infer<typeof unreadLaboratoryText>;

export const listUnreadLaboratoryTexts = query({
  path: '/api/laboratory-texts/queue',
  summary: 'Organism and specimen texts that are not known, commonest first. Gives the first 1,000.',
  access: FORMULARY_EDITORS,
  input: noInput,
  output: z.object({ total: z.int(), texts: z.array(unreadLaboratoryText) }),
});
