import { z } from 'zod';
import { instant } from '#kernel';
import { modelName } from './inputs.js';

/** The 5th and 95th percentiles. */
const range = z.array(z.number()).length(2);

export const parameters = z.object({ clearanceLH: z.number(), v1L: z.number(), qLH: z.number(), v2L: z.number() });

export const exposure = z.object({
  steadyStateAUC: z.number(),
  steadyStatePeak: z.number(),
  steadyStateTrough: z.number(),
});

export const assessedRegimen = exposure.extend({
  mg: z.number(),
  intervalH: z.number(),
  infusionH: z.number(),
  aucRange: range,
  chanceUnder: z.number(),
  chanceInTarget: z.number(),
  chanceOver: z.number(),
});
export type AssessedRegimen = z.infer<typeof assessedRegimen>;

/** An aminoglycoside's peak is an hour after its dose starts. */
const target = z.object({
  measure: z.enum(['auc', 'peak']),
  low: z.number(),
  high: z.number(),
  troughUnder: z.number().nullable(),
  source: z.string(),
});
export type Target = z.infer<typeof target>;

export const advice = z.object({
  target,
  modelVersion: z.int(),
  clearanceLH: z.number(),
  models: z.array(parameters.extend({ name: modelName, weight: z.number() })),
  levels: z.array(z.object({ at: instant, mgL: z.number(), fittedMgL: z.number() })),
  aucLast24h: z.number(),
  /** If the plan is followed. */
  aucNext24h: z.number(),
  /** What the last two doses amount to, if they make a regimen. */
  current: assessedRegimen.nullable(),
  /** For an adult who has had no dose. */
  load: z.object({ mg: z.number(), infusionH: z.number() }).nullable(),
  grid: z.array(assessedRegimen),
  /** Null on dialysis, or when every usual regimen is too much. */
  recommended: assessedRegimen.nullable(),
  /** The regimen that was chosen, or else the recommended one. The times and the curve follow it. */
  planned: assessedRegimen.nullable(),
  nextDoseAt: instant.nullable(),
  nextLevelAt: instant,
  twoLevel: z.object({ clearanceLH: z.number(), volumeL: z.number() }).nullable(),
  curve: z.array(z.object({ at: instant, mgL: z.number(), range })),
  warnings: z.array(z.object({ code: z.string(), message: z.string() })),
});
export type Advice = z.infer<typeof advice>;
