import type { ImportLabel } from '#intake/contract';
import { dayOf } from '#kernel';
import type { UploadRow } from './upload-row.js';

const WARDS_NAMED = 5;

const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** The moment or month that a row is about. A ward list is about now. */
function timeOf(row: UploadRow): string | undefined {
  if ('month' in row) return row.month;
  if ('given' in row) return row.given.at;
  if ('taken' in row) return row.taken.at;
  if ('collected' in row) return row.collected.at;
  if ('orderId' in row) return row.start.at;
  return 'admissionId' in row ? row.admitted.at : undefined;
}

/** What tells one upload from another afterwards, gathered a row at a time. */
export class UploadLabel {
  private readonly nameWords: Set<string>;
  private readonly wards = new Map<string, string>();
  private first: string | undefined;
  private last: string | undefined;

  constructor(private fileName?: string) {
    this.nameWords = new Set(wordsOf(fileName ?? ''));
  }

  note(row: UploadRow): void {
    const time = timeOf(row);
    if (time && !(this.first && this.first < time)) this.first = time;
    if (time && !(this.last && this.last > time)) this.last = time;
    if ('ward' in row && row.ward) this.wards.set(row.ward.toLowerCase(), row.ward);
    // The history is kept in clear and outlives an erasure, so a file that is named after a patient goes unnamed.
    const names = this.fileName && 'patientNumber' in row ? [row.patientNumber, row.familyName ?? ''] : [];
    if (names.some((name) => this.isInName(wordsOf(name)))) this.fileName = undefined;
  }

  in(timeZone: string): ImportLabel {
    const day = (time: string | undefined) => (time?.includes('T') ? dayOf(time, timeZone) : (time ?? null));
    return {
      fileName: this.fileName ?? null,
      from: day(this.first),
      to: day(this.last),
      wards: [...this.wards.values()].sort().slice(0, WARDS_NAMED),
      wardCount: this.wards.size,
    };
  }

  private isInName(words: string[]): boolean {
    return words.join('').length > 2 && words.every((word) => this.nameWords.has(word));
  }
}
