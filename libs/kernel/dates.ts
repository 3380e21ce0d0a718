// Every screen writes dates, so this file uses Intl alone. Luxon is in calendar.ts, which few screens load.

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** A moment, as `Date.toISOString` writes it. Instants sort as text. */
export type Instant = string;
/** A calendar day, `YYYY-MM-DD`. It has no time zone and never passes through one. */
export type Day = string;

const LAST_MS = Date.UTC(10_000, 0) - 1;

/** Some systems write 31/12/9999 for "no end". A time worked out from that stops there, as no later one can be stored. */
export const instantAt = (epochMs: number): Instant => new Date(Math.min(epochMs, LAST_MS)).toISOString();

export const daysBefore = (instant: Instant, days: number): Instant => instantAt(Date.parse(instant) - days * DAY_MS);

/** A day's grace covers any clock and time zone. */
export const isInFuture = (at: Instant, now: Instant): boolean => at > now && Date.parse(at) - Date.parse(now) > DAY_MS;

const NOT_A_DATE = 'Invalid date';
const MOST_REMEMBERED = 10_000;
const QUARTER_HOUR_MS = 900_000;

/** A list asks about the same few days thousands of times, and each answer from Intl takes tens of microseconds. */
export function remembering<Key>(work: (key: Key, timeZone: string) => string) {
  const zones = new Map<string, Map<Key, string>>();
  return (key: Key, timeZone: string): string => {
    const known = zones.get(timeZone) ?? new Map<Key, string>();
    if (known.size >= MOST_REMEMBERED) known.clear();
    const answer = known.get(key) ?? work(key, timeZone);
    zones.set(timeZone, known.set(key, answer));
    return answer;
  };
}

const clocks = new Map<string, Intl.DateTimeFormat>();
const TWO = '2-digit';

/** `YYYY-MM-DD HH:mm` on the zone's clocks. */
function wallTime(epochMs: number, timeZone: string): string {
  if (Number.isNaN(epochMs)) return NOT_A_DATE;
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: TWO,
      day: TWO,
      hour: TWO,
      minute: TWO,
      hourCycle: 'h23',
    });
  clocks.set(timeZone, clock);
  const parts = Object.fromEntries(clock.formatToParts(epochMs).map(({ type, value }) => [type, value]));
  return `${parts.year?.padStart(4, '0')}-${parts.month}-${parts.day} ${parts.hour}:${parts.minute}`;
}

const dayAtMs = (epochMs: number, zone: string) => wallTime(epochMs, zone).replace(/ \d.*/, '');
const dayOfQuarter = remembering((quarter: number, zone) => dayAtMs(quarter * QUARTER_HOUR_MS, zone));
/** Since then, every zone's midnight has fallen on a quarter of an hour. */
const WHOLE_QUARTERS_FROM_MS = Date.UTC(1980, 0);

export function dayOf(instant: Instant, timeZone: string): Day {
  const epochMs = Date.parse(instant);
  return epochMs >= WHOLE_QUARTERS_FROM_MS
    ? dayOfQuarter(Math.floor(epochMs / QUARTER_HOUR_MS), timeZone)
    : dayAtMs(epochMs, timeZone);
}

export const daysBetween = (from: Day, to: Day): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** Three letters throughout, where en-AU writes "Sept" and "June". */
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

export function formatDay(day: Day): string {
  const [year, month, date] = day.slice(0, 10).split('-');
  const name = MONTHS[Number(month) - 1];
  return name && date ? `${Number(date)} ${name} ${year}` : NOT_A_DATE;
}

export function formatInstant(instant: Instant, timeZone: string): string {
  const wall = wallTime(Date.parse(instant), timeZone);
  return wall === NOT_A_DATE ? wall : `${formatDay(wall)}${wall.slice(10)}`;
}

/** Someone born on the 31st is a month older on the last day of a shorter month. */
function monthsBetween(from: Day, to: Day): number {
  const [start, end] = [new Date(from), new Date(to)];
  const isMonthEnd = new Date(end.getTime() + DAY_MS).getUTCDate() === 1;
  const months = (end.getUTCFullYear() - start.getUTCFullYear()) * 12 + end.getUTCMonth() - start.getUTCMonth();
  return months - Number(end.getUTCDate() < start.getUTCDate() && !isMonthEnd);
}

/** Days under a month old, months under two years, then years. */
export function formatAge(birthDate: Day, today: Day): string {
  const months = monthsBetween(birthDate, today);
  if (months >= 24) return `${Math.floor(months / 12)} years`;
  if (months >= 1) return months === 1 ? '1 month' : `${months} months`;
  const days = daysBetween(birthDate, today);
  return days === 1 ? '1 day' : `${days} days`;
}
