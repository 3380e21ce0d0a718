import { DateTime } from 'luxon';
import { DAY_MS, instantAt } from '#kernel';
import type { ClinicalTime, Order } from '#patients/contract';
import { keyOf, latestOf } from '#patients/domain';
import { knowledgeIn, unusable, type FeedConventions } from './message.js';

const UNITS = [
  [/^(s|secs?|seconds?)$/, 'seconds'],
  [/^(min|mins|minutes?)$/, 'minutes'],
  [/^(h|hrs?|hours?)$/, 'hours'],
  [/^(d|days?)$/, 'days'],
  [/^(w|wks?|weeks?)$/, 'weeks'],
  [/^(mo|months?)$/, 'months'],
  [/^(a|ann|yrs?|years?)$/, 'years'],
] as const;
export const MAX_STEPS = 50;

/** One dosage of an order: its only one, a step of a taper, or one of two that run together. */
export interface Step extends Pick<Order, 'dose' | 'unit' | 'route' | 'frequency' | 'start' | 'stop'> {
  /** A step follows those of a lower number, and runs beside those of its own. */
  readonly sequence: number;
  readonly duration: { readonly amount: number; readonly unit: string } | null;
  /** The number of doses in all. */
  readonly count: number | null;
  readonly isAsNeeded: boolean;
}

/** The first dosage goes under the order's own key. */
export const stepKey = (orderKey: string, index: number) => (index === 0 ? orderKey : keyOf(orderKey, 'step', index));

function stopOf(step: Step, start: ClinicalTime, conventions: FeedConventions): ClinicalTime | null {
  const { duration, count, frequency, isAsNeeded } = step;
  const from = DateTime.fromISO(start.at, { zone: conventions.timeZone });
  const ends: number[] = [];
  if (duration && duration.amount > 0) {
    const [, unit] = UNITS.find(([spelling]) => spelling.test(duration.unit.toLowerCase())) ?? [];
    if (!unit) unusable(`An order's duration of ${duration.amount} "${duration.unit}" is not a length of time`);
    ends.push(duration.amount < 1e7 ? from.plus({ [unit]: duration.amount }).toMillis() : Infinity);
  }
  const often = knowledgeIn(conventions).frequencies.read(frequency);
  // Nobody can say when doses that are given as needed, or at a range of intervals, will run out.
  if (count && count > 0 && often?.dosesPerDay && !often.isMaximum && !isAsNeeded)
    ends.push(from.toMillis() + Math.round((count * DAY_MS) / often.dosesPerDay));
  const end = Math.min(...ends);
  return end < Date.UTC(9999, 0) ? { at: instantAt(end), hasTime: true } : null;
}

/** Each dosage with its start and stop, worked out from durations, counts and the steps before it where they are not given. */
export function scheduled(steps: readonly Step[], orderStart: ClinicalTime | null, conventions: FeedConventions) {
  if (steps.length > MAX_STEPS) unusable(`An order has at most ${MAX_STEPS} dosages`);
  const { timeZone } = conventions;
  const after = (stop: ClinicalTime) => ({ at: latestOf(stop, timeZone), hasTime: stop.hasTime });
  const times = new Map<Step, Pick<Step, 'start' | 'stop'> & { isWaiting: boolean }>();
  for (const step of steps.toSorted((a, b) => a.sequence - b.sequence)) {
    const earlier = [...times].filter(([{ sequence }]) => sequence < step.sequence).map(([, each]) => each);
    const ends = earlier.flatMap(({ stop }) => (stop ? after(stop) : [])).sort((a, b) => a.at.localeCompare(b.at));
    const isWaiting = !step.start && ends.length < earlier.length;
    const start = step.start ?? ends.at(-1) ?? earlier.at(-1)?.start ?? orderStart;
    times.set(step, {
      start,
      stop: step.stop ?? (start && !isWaiting ? stopOf(step, start, conventions) : null),
      isWaiting,
    });
  }
  return steps.map((step) => {
    const { dose, unit, route, count, isAsNeeded } = step;
    const { start = null, stop = null, isWaiting = false } = times.get(step) ?? {};
    const often = step.frequency ?? (count === 1 ? 'once' : null);
    const saysAsNeeded = knowledgeIn(conventions).frequencies.read(often)?.whenRequired;
    // A step that begins nobody knows when must not be counted as if it had begun.
    const words = [often, isWaiting && 'after the dosage before', isAsNeeded && !saysAsNeeded && 'when required'];
    return { dose, unit, route, frequency: words.filter(Boolean).join(' ') || null, start, stop };
  });
}
