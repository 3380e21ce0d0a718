import { z } from 'zod';
import { drugClass } from '#formulary/contract';
import { keysOf, personal, type EventOf } from '#kernel';
import { REASONS } from './programmes.js';

export const OUTCOMES = {
  accepted: 'Accepted',
  partlyAccepted: 'Partly accepted',
  declined: 'Declined',
  noLongerRelevant: 'No longer relevant',
};
export const outcome = z.enum(keysOf(OUTCOMES), { error: 'Choose an outcome' });
export type Outcome = z.infer<typeof outcome>;

export const reason = z.enum(keysOf(REASONS), { error: 'Choose a recommendation' });

export const recommendation = z.object({
  drugClass,
  /** Null when it is about the patient's treatment as a whole. */
  drug: z.string().nullable(),
  reason,
  note: personal.nullable(),
  /** Where the patient was at the time. */
  site: z.string().nullable(),
  ward: z.string().nullable(),
});
export type Recommendation = z.infer<typeof recommendation>;

export const interventionEvents = {
  InterventionRecorded: recommendation,
  /** A later one corrects an earlier one. */
  InterventionOutcomeRecorded: z.object({ outcome, note: personal.nullable() }),
};
export type InterventionEvent = EventOf<typeof interventionEvents>;
