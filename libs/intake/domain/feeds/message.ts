import { STARTER_KNOWLEDGE, type Knowledge } from '#formulary/domain';
import type { PatientNumberFormat, StatusWord } from '#health-services/contract';
import {
  dayOf,
  formatDay,
  isInFuture,
  isPlaceholderDate,
  isPrintable,
  isTimeZero,
  readDate,
  type Instant,
} from '#kernel';
import type { ClinicalTime, Report, Source } from '#patients/contract';
import { readPatientNumber, type Statement } from '#patients/domain';

export interface FeedConventions {
  readonly timeZone: string;
  readonly patientNumberFormat: PatientNumberFormat;
  /** When the message first arrived. */
  readonly now: Instant;
  /** Whose patient numbers are this service's, parted by commas. */
  readonly assigningAuthorities?: string | null;
  readonly statusWords?: readonly StatusWord[];
  /** The service's organisms, drugs and frequencies. */
  readonly knowledge?: Knowledge;
  /** Gives the text of bytes that are written inside a message, each passed as one character. */
  readonly textOfBytes?: (bytes: string) => string;
}

export const knowledgeIn = ({ knowledge }: FeedConventions) => knowledge ?? STARTER_KNOWLEDGE;

/** The keys that ORC-2 and ORC-3 give an order, and the one that its reports are under. */
export interface OrderNumbers {
  readonly key: string;
  readonly placer: string | null;
  readonly filler: string | null;
}

/** What a message says of one patient. */
export interface Said extends Statement {
  readonly source: Source;
  /** The number of a record that is to be merged into this one. */
  readonly absorbs?: string;
  readonly orderNumbers?: readonly OrderNumbers[];
  /** The keys of a stay whose visit number has changed. */
  readonly renumbers?: { readonly from: string; readonly to: string };
}

/** Why a message, or one resource of a bundle, cannot be used. */
export class Unusable extends Error {
  override name = 'Unusable';
}

/** A message that is not for Wardlight at all, whatever it holds. */
export class Rejected extends Unusable {}

export function unusable(reason: string): never {
  throw new Unusable(reason);
}

/** Text that is fit to store, or null. */
export function tidy(value: unknown, maxLength = 2000): string | null {
  const text = typeof value === 'string' ? value.replace(/\s+/g, ' ').trim() : '';
  if (!isPrintable(text)) unusable('A field holds an unprintable character');
  if (text.length > maxLength) unusable(`A field is longer than its limit of ${maxLength} characters`);
  return text === '' ? null : text;
}

/** A long text, line by line. */
export function linesIn(value: unknown): string[] {
  if (typeof value !== 'string' || tidy(value, 65_536) === null) return [];
  return value.split(/[\r\n]+/).flatMap((line) => tidy(line, 65_536) ?? []);
}

export function patientNumberIn(written: string | null, { patientNumberFormat }: FeedConventions): string {
  const { number, problem } = readPatientNumber(
    written ?? unusable('It names no patient number'),
    patientNumberFormat,
    'file',
  );
  return number ?? unusable(`${problem}, and "${written}" is not`);
}

/** Null for a placeholder, such as 9999-12-31. */
export function birthIn(text: string | null, field: string, { timeZone }: FeedConventions): ClinicalTime | null {
  if (text === null || isPlaceholderDate(text)) return null;
  const { at, hasTime } = readDate(text, { timeZone }) ?? unusable(`${field} is not a whole date: "${text}"`);
  return { at, hasTime };
}

/** Any time but a birth's, so 1 January 1970 is a placeholder too. */
export function timeIn(text: string | null, field: string, conventions: FeedConventions): ClinicalTime | null {
  const time = birthIn(text, field, conventions);
  return time && !isTimeZero(time) ? time : null;
}

/** For a time that is only looked at, and so need not be a whole date. */
export function isPlaceholderTime(text: string): boolean {
  const time = readDate(text, { timeZone: 'UTC' });
  return isPlaceholderDate(text) || (time !== null && isTimeZero(time));
}

/** What a report says has happened, and when. Nothing for one that may be a plan, or that takes something back. */
function happeningIn(report: Report): [what: string, when: ClinicalTime | null] | undefined {
  if (!report.value || ('inError' in report.value && report.value.inError)) return undefined;
  switch (report.type) {
    case 'ResultReported':
      return ['A result', report.value.taken];
    case 'CultureReported':
      return ['A culture', report.value.collected];
    case 'AdministrationReported':
      return report.value.notGiven ? undefined : ['A dose that was given', report.value.given];
    case 'DischargeReported':
      return report.value.died ? ['A death', report.value.discharged] : undefined;
    default:
      return undefined;
  }
}

/** Why a report's date cannot be true. A result with a mistyped year would stand as the latest until that year came. */
export function futureIn(report: Report, { now, timeZone }: FeedConventions): string | undefined {
  const [what, when] = happeningIn(report) ?? [];
  if (!when || !isInFuture(when.at, now)) return undefined;
  return `${what} is dated ${formatDay(dayOf(when.at, timeZone))}, more than a day in the future`;
}

export function unlessInFuture(reports: Report[], conventions: FeedConventions): Report[] {
  const [problem] = reports.flatMap((report) => futureIn(report, conventions) ?? []);
  return problem ? unusable(problem) : reports;
}

/** A sender's clock that runs far ahead would outrank every correction until that time came. */
export function sourceTime(at: Instant, field: string, { now }: FeedConventions): Instant {
  return isInFuture(at, now) ? unusable(`${field} is more than a day in the future`) : at;
}
