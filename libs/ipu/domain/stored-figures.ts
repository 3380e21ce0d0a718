import type { Ipu, Term } from '#ipu/contract';
import { dayOf, daysBetween, type Day, type Instant } from '#kernel';
import { costOver, daysCovered, daysOf, daysPaidFor, gapsBefore, gapsIfExtended, inDays, toCents } from './term.js';

// Format 1 stored running totals that charged for the gap after an expiry, and that took the cost of a request which
// had been cut short to be the cost of the shorter time. The totals are worked out again from what each change did.

type Change = Pick<Term, 'approvalDuration' | 'durationUnits' | 'approvalEndDate' | 'costDollars' | 'gaps'>;

/** An approval, or a new duration for a request that waits. Neither can have a gap or a cost that was typed. */
export function repriced(ipu: Ipu, change: Change, start: Day): Pick<Term, 'costDollars' | 'costCoversDays'> {
  const days = daysOf({ ...change, startsOn: start }, start);
  const [stored, inStep] = [change.costDollars, costOver(days, ipu, start)];
  const wasCutShort = daysPaidFor(ipu, start) > daysOf(ipu, start);
  return {
    costDollars: wasCutShort && stored !== null && inStep !== null ? Math.min(stored, inStep) : stored,
    costCoversDays: Math.max(days, daysPaidFor(ipu, start)),
  };
}

/** Where a gap ends depends on the health service's time zone, which a fold does not know. So it only keeps the change. */
export function keptForReckoning(ipu: Ipu, change: Change, at: Instant, isExtension: boolean): Ipu['unreckoned'] {
  const { approvalDuration, durationUnits, startsOn, approvalEndDate, costDollars, costCoversDays } = ipu;
  const { from, changes } = ipu.unreckoned ?? {
    from: { approvalDuration, durationUnits, startsOn, approvalEndDate, costDollars, costCoversDays },
    changes: [],
  };
  return { from, changes: [...changes, { ...change, startsOn, at, isExtension }] };
}

function costAfter(term: Term, days: number, [before, after]: [Term, Term], today: Day): number | null {
  if (term.costDollars === null || before.costDollars === null || after.costDollars === null) return null;
  const grewInStep = after.costDollars === costOver(daysOf(after, today), { ...before, costCoversDays: 1 }, today);
  return grewInStep ? costOver(days, term, today) : toCents(term.costDollars + after.costDollars - before.costDollars);
}

/** Every reader of an IPU's duration or cost goes through this. */
export function withTrueFigures({ unreckoned, ...ipu }: Ipu, timeZone: string): Ipu {
  if (!unreckoned) return ipu;
  let [term, stored] = [unreckoned.from, unreckoned.from];
  for (const { at, isExtension, ...change } of unreckoned.changes) {
    const today = dayOf(at, timeZone);
    const [start, end] = [change.startsOn ?? today, change.approvalEndDate ?? today];
    const gaps = gapsBefore(end, { ...term, ...(isExtension && { gaps: gapsIfExtended(term, today) }) });
    const days = daysCovered(start, end, gaps);
    term = {
      ...change,
      ...(days < daysBetween(start, end) && inDays(days)),
      gaps,
      costDollars: costAfter(term, days, [stored, change], today),
      costCoversDays: Math.max(days, daysPaidFor(term, today)),
    };
    stored = change;
  }
  // A withdrawn approval has no days.
  return { ...ipu, ...term, ...(!ipu.startsOn && { startsOn: null, approvalEndDate: null, gaps: [] }) };
}
