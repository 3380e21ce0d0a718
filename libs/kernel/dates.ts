import { DateTime, type DurationLike } from 'luxon';

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** A moment, as `Date.toISOString` writes it. Instants sort as text. */
export type Instant = string;
/** A calendar day, `YYYY-MM-DD`. It has no time zone and never passes through one. */
export type Day = string;

const LOCALE = { locale: 'en-US' }; // Three-letter months throughout: en-AU writes "Sept" and "June".

const dayAsDateTime = (day: Day) => DateTime.fromISO(day, { zone: 'utc' });

export const instantAt = (epochMs: number): Instant => new Date(epochMs).toISOString();

export const daysBefore = (instant: Instant, days: number): Instant => instantAt(Date.parse(instant) - days * DAY_MS);

const MOST_REMEMBERED = 10_000;
const QUARTER_HOUR_MS = 900_000;

/** A list asks about the same few days thousands of times, and each answer from Intl takes tens of microseconds. */
function remembering<Key>(work: (key: Key, timeZone: string) => string) {
  const zones = new Map<string, Map<Key, string>>();
  return (key: Key, timeZone: string): string => {
    const known = zones.get(timeZone) ?? new Map<Key, string>();
    if (known.size >= MOST_REMEMBERED) known.clear();
    const answer = known.get(key) ?? work(key, timeZone);
    zones.set(timeZone, known.set(key, answer));
    return answer;
  };
}

const dayAtMs = (epochMs: number, zone: string) =>
  DateTime.fromMillis(epochMs, { zone }).toFormat('yyyy-MM-dd', LOCALE);
const dayOfQuarter = remembering((quarter: number, zone) => dayAtMs(quarter * QUARTER_HOUR_MS, zone));
/** Since then, every zone's midnight has fallen on a quarter of an hour. */
const WHOLE_QUARTERS_FROM_MS = Date.UTC(1980, 0);

export function dayOf(instant: Instant, timeZone: string): Day {
  const epochMs = Date.parse(instant);
  return epochMs >= WHOLE_QUARTERS_FROM_MS
    ? dayOfQuarter(Math.floor(epochMs / QUARTER_HOUR_MS), timeZone)
    : dayAtMs(epochMs, timeZone);
}

export const startOfDay: (day: Day, timeZone: string) => Instant = remembering((day: Day, zone) =>
  instantAt(DateTime.fromISO(day, { zone }).toMillis()),
);

export const addToDay = (day: Day, duration: DurationLike): Day =>
  dayAsDateTime(day).plus(duration).toFormat('yyyy-MM-dd', LOCALE);

export const daysBetween = (from: Day, to: Day): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

const writtenDay = remembering((day: Day) => dayAsDateTime(day).toFormat('d MMM yyyy', LOCALE));

export const formatDay = (day: Day): string => writtenDay(day, 'utc');

export const formatInstant = (instant: Instant, timeZone: string): string =>
  DateTime.fromISO(instant, { zone: timeZone }).toFormat('d MMM yyyy HH:mm', LOCALE);

/** Days under a month old, months under two years, then years. */
export function formatAge(birthDate: Day, today: Day): string {
  const months = Math.floor(dayAsDateTime(today).diff(dayAsDateTime(birthDate), 'months').months);
  if (months >= 24) return `${Math.floor(months / 12)} years`;
  if (months >= 1) return months === 1 ? '1 month' : `${months} months`;
  const days = daysBetween(birthDate, today);
  return days === 1 ? '1 day' : `${days} days`;
}
