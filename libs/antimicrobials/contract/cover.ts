import { z } from 'zod';
import { id, query, text } from '#kernel';

/** Fewer isolates than this give no percentage, as in the antibiogram. */
export const FEWEST_ISOLATES = 30;

const cover = z.object({
  /** Whose isolates they are, such as "the lung". */
  site: z.string(),
  isolates: z.int(),
  /** Null with too few isolates. */
  estimate: z.object({ percent: z.number(), lower: z.number(), upper: z.number() }).nullable(),
});
export type Cover = z.infer<typeof cover>;

export const getLocalCover = query({
  path: '/api/antimicrobials/cover',
  summary:
    "How much of the last year's isolates a regimen covers. Null unless the indication is one that is treated empirically.",
  access: 'signedIn',
  input: z.object({ indication: text(200), regimen: text(700).describe('Drugs, joined by +') }),
  output: z.object({ cover: cover.nullable() }),
});

const measured = z.object({ pathwayId: id, regimen: z.string(), percent: z.number() });
export type Measured = z.infer<typeof measured>;

export const coverEvents = {
  CoverWatchBegun: z.object({}),
  /** `baselines` is what the next measurement is compared with. */
  CoverMeasured: z.object({ baselines: z.array(measured) }),
};
