import type { PatientNumberFormat } from '#health-services/contract';

export const MAX_PATIENT_NUMBER_LENGTH = 40;

interface Format {
  /** Completes "A patient number here is …". */
  readonly rule: string;
  readonly pattern: RegExp;
  /** Digits are padded to this width, which restores the zeros that a spreadsheet drops. */
  readonly width: number;
}

const FORMATS: Record<Exclude<PatientNumberFormat, 'anythingGoes'>, Format> = {
  letterFollowedBySevenNumbers: { rule: 'a letter and 7 digits', pattern: /^([a-z])(\d{7})$/i, width: 7 },
  sevenNumbers: { rule: '7 digits', pattern: /^()(\d{1,7})$/, width: 7 },
  threeToEightNumbers: { rule: '2 to 8 digits', pattern: /^()(\d{2,8})$/, width: 7 },
  eightNumbers: { rule: '8 digits', pattern: /^()(\d{1,8})$/, width: 8 },
};

export type NumberReading = { number: string; problem?: undefined } | { number?: undefined; problem: string };

/**
 * A patient number as it is stored and shown. Short numbers are padded only when they come from a file: typed by
 * hand, a short number is more likely a dropped digit, and padding it could name another patient.
 */
export function readPatientNumber(written: string, format: PatientNumberFormat, from: 'file' | 'hand'): NumberReading {
  const text = written.trim();
  if (format === 'anythingGoes') {
    const fits = text.length > 0 && text.length <= MAX_PATIENT_NUMBER_LENGTH;
    return fits ? { number: text } : { problem: `A patient number is 1 to ${MAX_PATIENT_NUMBER_LENGTH} characters` };
  }
  const { rule, pattern, width } = FORMATS[format];
  const [, letter = '', digits] = pattern.exec(text) ?? [];
  const mayBeShort = from === 'file' || format === 'threeToEightNumbers';
  if (!digits || (digits.length < width && !mayBeShort)) return { problem: `A patient number here is ${rule}` };
  return { number: letter.toLowerCase() + digits.replace(/^0+/, '').padStart(width, '0') };
}

/** Numbers that differ only in case are the same patient's. */
export const numberKey = (number: string) => number.toLowerCase();
