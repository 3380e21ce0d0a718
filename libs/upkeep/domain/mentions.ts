import type { PatientNumberFormat } from '#health-services/contract';
import { formatDay, type Day } from '#kernel';
import type { PatientBanner } from '#patients/contract';

/** Who one record says that its patient is. */
export type Identity = Pick<PatientBanner, 'number' | 'familyName' | 'givenName' | 'birthDate'>;

const standsAlone = (text: string, pattern: string) =>
  new RegExp(`(?<![\\p{L}\\d])(?:${pattern})(?![\\p{L}\\d])`, 'iu').test(text);

/** Whether `text` holds `word` with no letter or digit on either side. */
export const mentions = (text: string, word: string) => standsAlone(text, word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));

/** Fewer digits than this, with no zeros before them, are as likely to be someone else's dose or year. */
const FEWEST_TELLING_DIGITS = 5;

/** Where the format restores the zeros that a spreadsheet or a feed drops, the number counts without them too. */
export function mentionsNumber(text: string, number: string, format: PatientNumberFormat): boolean {
  const digits = format === 'anythingGoes' ? '' : (/^0*(\d+)$/.exec(number)?.[1] ?? '');
  return digits.length >= FEWEST_TELLING_DIGITS ? standsAlone(text, `0*${digits}`) : mentions(text, number);
}

/** As 2010-06-01, or day first: 1/6/10, 01.06.2010, 1st June 2010. */
function mentionsDay(text: string, day: Day): boolean {
  const [date, monthName] = formatDay(day).split(' ');
  const month = `(?:0?${Number(day.slice(5, 7))}|${monthName?.slice(0, 3)}\\p{L}*)`;
  const year = `(?:${day.slice(0, 2)})?${day.slice(2, 4)}`;
  return standsAlone(text, `${day}|0?${date}(?:st|nd|rd|th)?[ ./-]+${month}[ ,./-]+${year}`);
}

/** Whether `text` holds the patient's number, birth date or name. One part of a name of several is enough. */
export function identifies(text: string, { number, familyName, givenName, birthDate }: Identity): boolean {
  const names = [familyName, givenName].flatMap((name) => name ?? []);
  const parts = names.flatMap((name) => name.split(/[\s-]+/)).filter((part) => part.length > 2);
  const words = [number, ...names, ...parts].filter((word) => word.length > 1);
  return words.some((word) => mentions(text, word)) || (!!birthDate && mentionsDay(text, birthDate));
}
