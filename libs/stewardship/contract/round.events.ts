import { z } from 'zod';
import { instant, personal, type EventOf } from '#kernel';
import { signature, whereabouts } from './common.js';
import { programmeClass } from './programmes.js';

const review = whereabouts.extend({
  drugClass: programmeClass,
  /** The drugs of the class that the patient was on, and the rules that flagged them. */
  drugs: z.array(z.string()),
  rules: z.array(z.string()),
  /** The keys of those flags. */
  seen: z.array(z.string()),
  note: personal.nullable(),
  nextDueAt: instant,
});
export type Review = z.infer<typeof review>;

/** With no `until` it lasts until the row shows something that is not in `seen`. */
const snooze = z.object({ until: instant.nullable(), seen: z.array(z.string()) });

/** A flag's key changes with its evidence, so new evidence raises the flag again. */
const dismissal = z.object({ rule: z.string(), key: z.string(), why: personal });

/** What one team notes of one patient. */
export const roundEvents = {
  RoundBegun: z.object({ drugClass: programmeClass }),
  PatientClaimed: z.object({}),
  ClaimReleased: z.object({}),
  PatientReviewed: review,
  PatientSnoozed: snooze,
  SnoozeEnded: z.object({}),
  PatientAddedToList: z.object({ why: personal }),
  PatientTakenOffList: z.object({}),
  HandoverNoteWritten: z.object({ note: personal.nullable() }),
  FlagDismissed: dismissal,
  FlagRestored: z.object({ key: z.string() }),
  ChecklistItemTicked: z.object({ key: z.string() }),
  ChecklistItemUnticked: z.object({ key: z.string() }),
};
export type RoundEvent = EventOf<typeof roundEvents>;

export const round = z.object({
  drugClass: programmeClass,
  claim: signature.nullable(),
  review: signature.extend(review.pick({ note: true, nextDueAt: true, seen: true }).shape).nullable(),
  /** The last review that had a note, once a review without one has followed it. */
  earlierNote: signature.extend({ note: z.string() }).nullish(),
  snooze: signature.extend(snooze.shape).nullable(),
  added: signature.extend({ why: z.string() }).nullable(),
  handover: signature.extend({ note: z.string().nullable() }).nullable(),
  /** The items of a checklist that someone has marked as done. */
  ticks: z.array(signature.extend({ key: z.string() })).optional(),
  dismissals: z.array(signature.extend(dismissal.shape)),
});
export type Round = z.infer<typeof round>;
