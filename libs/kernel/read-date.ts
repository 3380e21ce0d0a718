import { DateTime, Info } from 'luxon';
import { DAY_MS, instantAt, type Day, type Instant } from './dates.js';

export interface WrittenDate {
  /** The day as written, whatever the time zone. */
  readonly day: Day;
  /** The start of the day when no time was written. */
  readonly at: Instant;
  readonly hasTime: boolean;
  /** The clocks went forward over this time. `at` is as a clock that had not been changed would have it. */
  readonly wasSkipped?: true;
  /** The clocks went back, and showed this time again then. */
  readonly againAt?: Instant;
}

export interface DateConventions {
  /** For a time with no offset of its own. */
  readonly timeZone: string;
  /** Only ever true because someone chose it. */
  readonly monthFirst?: boolean;
}

const MONTHS = Info.months('long', { locale: 'en-US' }).map((month) => month.toLowerCase());
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;
const YEAR = String.raw`(?<year>\d{4}|\d{2})`;
const DAY = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th)?`;
const TIME =
  String.raw`(?:(?:t|,? (?:at )?)(?<hour>\d{1,2})[:.](?<minute>\d{2})(?::(?<second>\d{2})(?:[.,]\d+)?)?` +
  String.raw`(?: ?(?<half>[ap])\.?m\.?)?(?: ?(?<offset>z|utc|gmt|[+-](?:0\d|1[0-4])(?::?[0-5]\d)?))?)?`;

const SPELLINGS = [
  String.raw`(?<year>\d{4})[-/.](?<month>\d{1,2})[-/.](?<day>\d{1,2})`,
  String.raw`(?<year>(?:19|20)\d{2})(?<month>\d{2})(?<day>\d{2})`,
  String.raw`(?<first>\d{1,2})[-/.](?<next>\d{1,2})[-/.]${YEAR}`,
  String.raw`${DAY}[-/. ]*(?<monthName>[a-z]{3,9})[-/., ]*${YEAR}`,
  String.raw`(?<monthName>[a-z]{3,9})\.? ${DAY},? ${YEAR}`,
].map((date) => new RegExp(`^${date}${TIME}$`));

type Parts = Partial<Record<string, string>>;

function partsOf(text: string): Parts | undefined {
  const tidy = text.trim().toLowerCase().replace(/\s+/g, ' ').replace(WEEKDAY, '');
  return SPELLINGS.map((spelling) => spelling.exec(tidy)?.groups).find(Boolean);
}

function dateIn(parts: Parts, monthFirst: boolean) {
  const { year = '', monthName, first, next } = parts;
  const { day = monthFirst ? next : first, month = monthFirst ? first : next } = parts;
  return {
    year: Number(year) + (year.length === 2 ? 2000 : 0),
    month: monthName ? MONTHS.findIndex((name) => name.startsWith(monthName)) + 1 : Number(month),
    day: Number(day),
  };
}

/**
 * The first and last days that databases and spreadsheets can hold, and their like. Cerner ends what has no end on
 * 31/12/2100, and Excel reads another program's 1 January 1900 as the 2nd.
 */
const PLACEHOLDERS =
  /^(0-0-0|(1|1753|1800|1900)-1-1|1900-1-[02]|1899-12-30|(1840|1899|2099|2100|2999|4712)-12-31|9999-\d+-\d+)$/;
const PLACEHOLDER_YEARS = /0000|0001|1753|1800|1840|1899|1900|2099|2100|2999|4712|9999/;
/** 31/12/9999, as a spreadsheet counts days. */
const LAST_SERIAL = /^2958465([.,]\d+)?$/;

/** Whether this is what a system writes where it has no date, such as 31/12/9999 for "no end" or 01/01/1900 for "not known". */
export function isPlaceholderDate(text: string): boolean {
  if (!PLACEHOLDER_YEARS.test(text)) return LAST_SERIAL.test(text);
  const parts = partsOf(text.replace(/^(\d{4})(\d{2})(\d{2})(\d{4}|\d{6})?(?!\d)/, '$1-$2-$3'));
  if (parts?.year?.length !== 4) return false;
  return [false, true].some((monthFirst) => PLACEHOLDERS.test(Object.values(dateIn(parts, monthFirst)).join('-')));
}

/** A time of zero is written as 1 January 1970, or in the west as the day before. It can only be true of a birth. */
export const isTimeZero = ({ at }: Pick<WrittenDate, 'at'>) => at < '1971' && Math.abs(Date.parse(at)) < DAY_MS;

/** Reads a date as people and systems write it, with or without a time. A two-digit year is 20xx. Null if invalid. */
export function readDate(text: string, { timeZone, monthFirst = false }: DateConventions): WrittenDate | null {
  const parts = partsOf(text);
  if (!parts) return null;

  const { hour, minute = 0, second = 0, half, offset } = parts;
  if (half && (Number(hour) < 1 || Number(hour) > 12)) return null;

  const date = dateIn(parts, monthFirst);
  const time = {
    hour: half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour ?? 0),
    minute: Number(minute),
    second: Number(second),
  };
  const isMidnightAtEnd = time.hour === 24 && time.minute + time.second === 0;
  const midnight = new Date(Date.UTC(date.year, date.month - 1, date.day));
  const isDay = date.year >= 1850 && midnight.getUTCMonth() === date.month - 1 && midnight.getUTCDate() === date.day;
  if (!isDay || (time.hour > 23 && !isMidnightAtEnd) || time.minute > 59 || time.second > 59) return null;

  const writtenDay = midnight.toISOString().slice(0, 10);
  const wallMs = midnight.getTime() + ((time.hour * 60 + time.minute) * 60 + time.second) * 1000;
  const minutesAhead = offset ? minutesIn(offset) : steadyOffset(timeZone, midnight.getTime());
  const { at, ...change } =
    minutesAhead === null
      ? nearClockChange(DateTime.fromObject({ ...date, ...time }, { zone: timeZone }), wallMs)
      : { at: instantAt(wallMs - Math.round(minutesAhead * 60_000)) };
  return { day: writtenDay, at, hasTime: hour !== undefined, ...change };
}

/** Of a time that came twice, the first. Left to itself, Luxon chooses by the season in which it is asked. */
function nearClockChange(local: DateTime, wallMs: number): Pick<WrittenDate, 'at' | 'wasSkipped' | 'againAt'> {
  const [at = '', againAt] = local
    .getPossibleOffsets()
    .map((each) => instantAt(each.toMillis()))
    .sort();
  if (againAt) return { at, againAt };
  return Math.abs(local.toMillis() + local.offset * 60_000 - wallMs) < 60_000 ? { at } : { at, wasSkipped: true };
}

function minutesIn(offset: string): number {
  const [, sign, hours = 0, minutes = 0] = /^([+-])(\d{2}):?(\d{2})?$/.exec(offset) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

const steadyOffsets = new Map<string, number | null>();

/** A zone's offset on a day, or null if the clocks change near it. Asking the zone is slow, and files repeat days. */
function steadyOffset(timeZone: string, dayMs: number): number | null {
  const key = `${timeZone} ${dayMs}`;
  if (!steadyOffsets.has(key)) {
    if (steadyOffsets.size > 50_000) steadyOffsets.clear();
    const [before = 0, after] = [-1, 2].map(
      (days) => DateTime.fromMillis(dayMs + days * 86_400_000, { zone: timeZone }).offset,
    );
    steadyOffsets.set(key, before === after ? before : null);
  }
  return steadyOffsets.get(key) ?? null;
}
