import { DAY_MS, instantAt } from '../dates.js';

const DAY_ZERO_MS = Date.UTC(1899, 11, 30);
/** The end of 2099. Five digits begin in May 1927, and fewer could be a year. */
const LAST_DAY = 73_050;

const wallTimeOf = (days: number) => instantAt(DAY_ZERO_MS + Math.round((days * DAY_MS) / 1000) * 1000).slice(0, 19);

/** A spreadsheet's count of days, such as 46236.5, as a date. Without a fraction it has no time. */
export function dateOfSerial(text: string): string | undefined {
  const days = /^[1-9]\d{4}([.,]\d+)?$/.test(text) ? Number(text.replace(',', '.')) : NaN;
  return days <= LAST_DAY ? wallTimeOf(days).slice(0, text.length > 5 ? 19 : 10) : undefined;
}

/** A spreadsheet's fraction of a day as a time. 0.25 is left alone, since it may be 00:25. */
export function timeOfSerial(text: string): string | undefined {
  const isFraction = /^0([.,](\d|[6-9]\d|\d{3,}))?$/.test(text);
  return isFraction ? wallTimeOf(Math.min(Number(text.replace(',', '.')), 0.99999)).slice(11) : undefined;
}
