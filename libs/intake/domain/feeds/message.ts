import { STARTER_KNOWLEDGE, type Knowledge } from '#formulary/domain';
import type { PatientNumberFormat, StatusWord } from '#health-services/contract';
import { DAY_MS, isPrintable, readDate, type Instant } from '#kernel';
import type { ClinicalTime, Source } from '#patients/contract';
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

export function timeIn(text: string | null, field: string, { timeZone }: FeedConventions): ClinicalTime | null {
  if (text === null) return null;
  const { at, hasTime } = readDate(text, { timeZone }) ?? unusable(`${field} is not a whole date: "${text}"`);
  return { at, hasTime };
}

/** A sender's clock that runs far ahead would outrank every correction until that time came. */
export function sourceTime(at: Instant, field: string, { now }: FeedConventions): Instant {
  return Date.parse(at) - Date.parse(now) > DAY_MS ? unusable(`${field} is more than a day in the future`) : at;
}
