import { DateTime, type DurationLike } from 'luxon';

/** A moment, as `Date.toISOString` writes it. Instants sort as text. */
export type Instant = string;
/** A calendar day, `YYYY-MM-DD`. It has no time zone and never passes through one. */
export type Day = string;

const LOCALE = { locale: 'en-US' }; // Three-letter months throughout: en-AU writes "Sept" and "June".

const dayAsDateTime = (day: Day) => DateTime.fromISO(day, { zone: 'utc' });

export const instantAt = (epochMs: number): Instant => new Date(epochMs).toISOString();

export const daysBefore = (instant: Instant, days: number): Instant =>
  instantAt(Date.parse(instant) - days * 86_400_000);

export const dayOf = (instant: Instant, timeZone: string): Day =>
  DateTime.fromMillis(Date.parse(instant), { zone: timeZone }).toFormat('yyyy-MM-dd', LOCALE);

export const startOfDay = (day: Day, timeZone: string): Instant =>
  instantAt(DateTime.fromISO(day, { zone: timeZone }).toMillis());

export const addToDay = (day: Day, duration: DurationLike): Day =>
  dayAsDateTime(day).plus(duration).toFormat('yyyy-MM-dd', LOCALE);

export const daysBetween = (from: Day, to: Day): number => (Date.parse(to) - Date.parse(from)) / 86_400_000;

export const formatDay = (day: Day): string => dayAsDateTime(day).toFormat('d MMM yyyy', LOCALE);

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
