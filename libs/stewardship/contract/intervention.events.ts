import { z } from 'zod';
import { instant, keysOf, personal, type EventOf } from '#kernel';
import { enteredInError, whereabouts } from './common.js';
import { REASONS, programmeClass } from './programmes.js';

export const OUTCOMES = {
  accepted: 'Accepted',
  partlyAccepted: 'Partly accepted',
  declined: 'Declined',
  noLongerRelevant: 'No longer relevant',
};
export const outcome = z.enum(keysOf(OUTCOMES), { error: 'Choose an outcome' });

export const reason = z.enum(keysOf(REASONS), { error: 'Choose a recommendation' });

export const recommendation = whereabouts.extend({
  drugClass: programmeClass,
  /** Null when it is about the patient's treatment as a whole. */
  drug: z.string().nullable(),
  reason,
  note: personal.nullable(),
  /** The rule whose flag led to it, and what that flag said. */
  rule: z.string().nullable(),
  evidence: personal.nullable(),
  flagKey: z.string().optional(),
  /** In the words that it had when it was sent. */
  hint: z.object({ hintID: z.int(), hintDescription: z.string() }).nullable(),
  /** The account that was sent a notice. */
  prescriberId: z.uuid().nullable(),
});
export type Recommendation = z.infer<typeof recommendation>;

export const conclusion = z.object({
  outcome,
  note: personal.nullable(),
  /** When the prescriber acted, if the chart shows it. */
  actedAt: instant.nullable(),
});
export type Conclusion = z.infer<typeof conclusion>;

export const interventionEvents = {
  InterventionRecorded: recommendation,
  /** A later one corrects an earlier one. */
  InterventionOutcomeRecorded: conclusion,
  InterventionEnteredInError: enteredInError,
};
export type InterventionEvent = EventOf<typeof interventionEvents>;
