import { addToDay, dayOf, startOfDay, type Instant } from '#kernel';
import type { ClinicalTime } from '#patients/contract';

export const MINUTE_MS = 60_000;

export const msBetween = (from: Instant, to: Instant) => Date.parse(to) - Date.parse(from);

/** Some systems write 31/12/9999 for "no end", and no day can be written after that. */
const NO_END = '9999-12';

/** The latest that a time can mean. A day with no time may mean its very end. */
export const latestOf = ({ at, hasTime }: ClinicalTime, timeZone: string): Instant =>
  hasTime || at >= NO_END ? at : startOfDay(addToDay(dayOf(at, timeZone), { days: 1 }), timeZone);

/** Whether two times can be one, written with more or less precision. */
export const agree = (a: ClinicalTime, b: ClinicalTime, timeZone: string): boolean =>
  a.hasTime && b.hasTime
    ? Math.abs(msBetween(a.at, b.at)) < MINUTE_MS
    : dayOf(a.at, timeZone) === dayOf(b.at, timeZone);

/** The first of `times`, with its time of day from another that agrees with it. */
export function sharpest(times: readonly (ClinicalTime | null)[], timeZone: string): ClinicalTime | null {
  const first = times.find((time) => time !== null);
  if (!first || first.hasTime) return first ?? null;
  return times.find((time) => time?.hasTime && agree(time, first, timeZone)) ?? first;
}

type Maybe = Instant | null | undefined;

export const earliest = (...times: Maybe[]): Instant | null =>
  times.reduce<Instant | null>((best, at) => (at && (!best || at < best) ? at : best), null);

/** The empty text, which is before every time, if there is none. */
export const last = (times: readonly Maybe[]): Instant =>
  times.reduce<Instant>((best, at) => (at && at > best ? at : best), '');
