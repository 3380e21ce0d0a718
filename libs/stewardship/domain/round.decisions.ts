import {
  Refusal,
  dayOf,
  daysBetween,
  invalidInput,
  startOfDay,
  unique,
  type Context,
  type Day,
  type Instant,
} from '#kernel';
import type { ListRow, Round, RoundEvent } from '#stewardship/contract';
import { daysAfter } from './approval.decisions.js';
import { whereaboutsOf } from './entry.js';
import type { Moment } from './clinical-state/courses.js';
import { claimAt } from './round.js';
import { needsDecision } from './rules/catalogue.js';
import { marksOf } from './standing.js';

const LONGEST_SNOOZE_DAYS = 30;
export const USUAL_DAYS_TO_REVIEW = 2;

export function claim(round: Round, takeOver: boolean, { actor, now }: Pick<Context, 'actor' | 'now'>): RoundEvent[] {
  const holder = claimAt(round, now)?.by;
  if (holder?.id === actor.id) return [];
  if (holder && !takeOver) throw new Refusal('ALREADY_CLAIMED', `${holder.name} has claimed this patient.`, 409);
  return [{ type: 'PatientClaimed', data: {} }];
}

/** The day that a review in detail chose for the next, while it is still to come. */
function plannedReview({ review: last }: Round, { now, timeZone }: Moment): Instant | undefined {
  if (!last || dayOf(last.nextDueAt, timeZone) <= dayOf(now, timeZone)) return undefined;
  const wasChosen = last.note !== null || last.nextDueAt !== daysAfter(last.at, USUAL_DAYS_TO_REVIEW);
  return wasChosen ? last.nextDueAt : undefined;
}

export function review(
  round: Round,
  { patient, courses, flags, reviewedIsolates }: ListRow,
  { note, nextInDays }: { note: string | null; nextInDays?: number | null },
  moment: Moment,
): RoundEvent[] {
  const planned = nextInDays ? undefined : plannedReview(round, moment);
  const shown = {
    drugs: courses.map(({ drug }) => drug),
    rules: unique(flags.map(({ rule }) => rule)),
    // An isolate that an earlier review saw stays seen.
    seen: [...flags, ...reviewedIsolates].map(({ key }) => key),
  };
  const data = {
    ...whereaboutsOf(patient.placement),
    ...shown,
    drugClass: round.drugClass,
    note,
    nextDueAt: planned ?? daysAfter(moment.now, nextInDays ?? USUAL_DAYS_TO_REVIEW),
  };
  return [{ type: 'PatientReviewed', data }];
}

/** A snooze until a day ends as that day begins. */
export function snooze(row: ListRow, until: Day | null, { now, timeZone }: Moment): RoundEvent[] {
  const days = until ? daysBetween(dayOf(now, timeZone), until) : 1;
  if (days < 1 || days > LONGEST_SNOOZE_DAYS) {
    throw invalidInput([{ field: 'until', message: `Choose a day in the next ${LONGEST_SNOOZE_DAYS}, from tomorrow` }]);
  }
  return [{ type: 'PatientSnoozed', data: { until: until && startOfDay(until, timeZone), seen: marksOf(row) } }];
}

export function addByHand({ patient }: ListRow, why: string): RoundEvent[] {
  if (!patient.placement) throw new Refusal('NOT_AN_INPATIENT', 'This patient is not on a ward. Admit them first.');
  return [{ type: 'PatientAddedToList', data: { why } }];
}

/** `shown` is the note that stands on the list now, and `replaces` the time of the one that the writer saw. */
export function handOver(shown: Round['handover'], note: string | null, replaces?: Instant | null): RoundEvent[] {
  if ((shown?.note ?? null) === note) return [];
  if (shown && replaces !== undefined && shown.at !== replaces) {
    const advice = 'Your note was not saved: read theirs, then save again.';
    throw new Refusal('VERSION_CONFLICT', `${shown.by.name} changed the handover note before you. ${advice}`, 409);
  }
  return [{ type: 'HandoverNoteWritten', data: { note } }];
}

export function dismiss({ dismissals }: Round, row: ListRow, { key, why }: { key: string; why: string }): RoundEvent[] {
  if (dismissals.some((each) => each.key === key)) return [];
  const flag = [...row.flags, ...row.dismissed].find((each) => each.key === key);
  if (!flag) throw new Refusal('EVIDENCE_CHANGED', 'This flag has gone, or its evidence has changed. Look again.', 409);
  if (needsDecision(flag))
    throw new Refusal('NEEDS_DECISION', 'This flag stays until the team decide on the code.', 409);
  return [{ type: 'FlagDismissed', data: { rule: flag.rule, key, why } }];
}

export const restore = ({ dismissals }: Round, key: string): RoundEvent[] =>
  dismissals.some((each) => each.key === key) ? [{ type: 'FlagRestored', data: { key } }] : [];

export function tick({ checklists }: ListRow, key: string): RoundEvent[] {
  const item = checklists.flatMap(({ items }) => items).find((each) => each.key === key);
  if (!item) throw new Refusal('EVIDENCE_CHANGED', 'This patient has no checklist with that item. Look again.', 409);
  return item.ticked ? [] : [{ type: 'ChecklistItemTicked', data: { key } }];
}

export const untick = ({ ticks = [] }: Round, key: string): RoundEvent[] =>
  ticks.some((each) => each.key === key) ? [{ type: 'ChecklistItemUnticked', data: { key } }] : [];
