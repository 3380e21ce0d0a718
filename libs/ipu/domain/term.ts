import type { Duration, Span, Term } from '#ipu/contract';
import { addToDay, daysBetween, sum, type Day } from '#kernel';

/** The day of approval is not counted, so an approval given late at night is never shorter than was asked. */
export const lastDayOf = ({ approvalDuration, durationUnits }: Duration, start: Day) =>
  addToDay(start, { [durationUnits]: approvalDuration });

export const inDays = (approvalDuration: number): Duration => ({ approvalDuration, durationUnits: 'days' });

const lengthOf = ({ firstDay, lastDay }: Span) => daysBetween(firstDay, lastDay) + 1;

export const daysCovered = (start: Day, end: Day, gaps: readonly Span[] = []) =>
  daysBetween(start, end) - sum(gaps.map(lengthOf));

/** The running total of days, as the IPU stands. */
export function daysOf(term: Term, today: Day): number {
  const start = term.startsOn ?? today;
  return daysCovered(start, term.approvalEndDate ?? lastDayOf(term, start), term.gaps);
}

export const daysPaidFor = (term: Term, today: Day) => Math.max(term.costCoversDays ?? 1, daysOf(term, today));

/**
 * Past the days that the cost pays for, it grows in step. A shorter approval is not taken to cost less, so it cannot
 * slip under a limit.
 */
export function costOver(days: number, term: Term, today: Day): number | null {
  const growth = Math.max(1, days / daysPaidFor(term, today));
  return term.costDollars === null ? null : toCents(term.costDollars * growth);
}

export const toCents = (dollars: number) => Math.round(dollars * 100) / 100;

/** The gaps that an approval has once it is extended on this day. */
export function gapsIfExtended({ approvalEndDate, gaps = [] }: Term, today: Day): Span[] {
  const lastDay = addToDay(today, { days: -1 });
  if (!approvalEndDate || approvalEndDate >= lastDay) return gaps;
  return [...gaps, { firstDay: addToDay(approvalEndDate, { days: 1 }), lastDay }];
}

export const gapsBefore = (end: Day, { gaps = [] }: Term) => gaps.filter(({ lastDay }) => lastDay < end);

/** The last day of a duration that steps over the gaps. */
export const lastDayAcross = ({ gaps = [] }: Term, duration: Duration, start: Day) =>
  gaps.reduce(
    (end, gap) => (end < gap.firstDay ? end : addToDay(end, { days: lengthOf(gap) })),
    lastDayOf(duration, start),
  );

export function periodsOf({ startsOn, approvalEndDate, gaps = [] }: Term): Span[] {
  if (!startsOn || !approvalEndDate) return [];
  const firstDays = [startsOn, ...gaps.map(({ lastDay }) => addToDay(lastDay, { days: 1 }))];
  return firstDays.map((firstDay, index) => {
    const next = gaps[index];
    return { firstDay, lastDay: next ? addToDay(next.firstDay, { days: -1 }) : approvalEndDate };
  });
}
