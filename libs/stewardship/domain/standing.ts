import { fingerprintOf, sum, type Instant } from '#kernel';
import {
  URGENT_WEIGHT,
  type Flag,
  type ListRow,
  type ProgrammeClass,
  type Round,
  type Signature,
} from '#stewardship/contract';
import { lastNoteOf, newRound } from './round.js';
import { EMERGENCY_RULE } from './rules/catalogue.js';

/** The notes of a patient's merged records as one, without those of earlier stays. */
export function roundSince(rounds: readonly Round[], since: Instant, drugClass: ProgrammeClass): Round {
  if (rounds.length === 0) return newRound(drugClass);
  const latest = <Part extends Signature>(part: (round: Round) => Part | null) =>
    rounds
      .flatMap((round) => part(round) ?? [])
      .filter(({ at }) => at >= since)
      .sort((a, b) => a.at.localeCompare(b.at))
      .at(-1) ?? null;
  return {
    drugClass,
    claim: latest(({ claim }) => claim),
    review: latest(({ review }) => review),
    earlierNote: latest(lastNoteOf),
    snooze: latest(({ snooze }) => snooze),
    added: latest(({ added }) => added),
    handover: latest(({ handover }) => handover),
    ticks: rounds.flatMap(({ ticks = [] }) => ticks).filter(({ at }) => at >= since),
    dismissals: rounds.flatMap(({ dismissals }) => dismissals).filter(({ at }) => at >= since),
  };
}

type Shown = Pick<ListRow, 'flags' | 'courses' | 'cultures'>;

/** What counts as a change on a row: a new flag or new evidence, a new or altered order, or news of a culture. */
export const marksOf = ({ flags, courses, cultures }: Shown): string[] => [
  ...flags.map(({ key }) => key),
  ...courses.flatMap(({ orders }) =>
    orders.map(({ drugText, dose, route, frequency }) => fingerprintOf([drugText, dose, route, frequency].join())),
  ),
  ...cultures.map(({ collected, isolates }) =>
    fingerprintOf(
      JSON.stringify([
        collected.at,
        isolates.map(({ organism, susceptible, resistant }) => ({ organism, susceptible, resistant })),
      ]),
    ),
  ),
];

export function standingOf({ snooze, review }: Round, row: Shown, now: Instant): ListRow['standing'] {
  if (snooze) {
    const urgent = row.flags.filter(({ weight }) => weight >= URGENT_WEIGHT).map(({ key }) => key);
    const isQuiet = (snooze.until ? urgent : marksOf(row)).every((mark) => snooze.seen.includes(mark));
    if (isQuiet && (!snooze.until || snooze.until > now)) return 'snoozed';
  }
  const isReviewed = review && review.nextDueAt > now && row.flags.every(({ key }) => review.seen.includes(key));
  return isReviewed ? 'reviewed' : 'toSee';
}

export const hasEmergencyCode = (flags: readonly Flag[]) => flags.some(({ rule }) => rule === EMERGENCY_RULE);

/** A colleague's reason to see someone counts for more than routine checks, and less than any danger. */
export const ADDED_WEIGHT = 50;

/** By standing, then the heaviest flag, then the sum: many small flags never outrank one grave one. */
export function rankOf(standing: ListRow['standing'], flags: readonly Flag[], isAdded = false): number {
  const tier = hasEmergencyCode(flags) ? 3 : { toSee: 2, reviewed: 1, snoozed: 0 }[standing];
  const weights = [...flags.map(({ weight }) => weight), isAdded ? ADDED_WEIGHT : 0];
  return tier * 1_000_000 + Math.max(0, ...weights) * 1000 + Math.min(999, sum(weights));
}
