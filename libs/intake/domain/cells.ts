import { safeAmount } from '#formulary/domain';
import type { PatientNumberFormat } from '#health-services/contract';
import { dayOf, readDate, type DateConventions, type Day, type Instant, type WrittenDate } from '#kernel';
import type { Allergy, ClinicalTime, Sex } from '#patients/contract';
import { readPatientNumber } from '#patients/domain';

export interface Conventions extends DateConventions {
  readonly patientNumberFormat: PatientNumberFormat;
  readonly now: Instant;
}

/** Why a cell cannot be used. */
export class BadCell {
  constructor(readonly reason: string) {}
}

const MISSING = /^(n\/?a|#n\/a|null|nan|-+|\\n)$/i;

const quoted = (text: string) => `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;

/** Reads the cells of one file, and keeps what they reveal about how it writes its dates. */
export class Cells {
  /** A date that makes sense only with day and month the other way round. */
  swappedDate: string | undefined;
  /** Whether any date makes sense only as it was read. */
  orderIsProven = false;
  private readonly dates = new Map<string, WrittenDate | BadCell>();

  constructor(readonly conventions: Conventions) {}

  date(text: string): WrittenDate | BadCell {
    if (this.dates.size > 100_000) this.dates.clear();
    const date = this.dates.get(text) ?? this.readNewDate(text);
    this.dates.set(text, date);
    return date;
  }

  private readNewDate(text: string): WrittenDate | BadCell {
    const date = readDate(text, this.conventions);
    const swapped = readDate(text, { ...this.conventions, monthFirst: !this.conventions.monthFirst });
    if (date && !swapped) this.orderIsProven = true;
    if (!date && swapped) this.swappedDate ??= text;
    const example = this.conventions.monthFirst ? '12/31/2027 14:05' : '31/12/2027 14:05';
    return date ?? new BadCell(`${quoted(text)} is not a date. Write it as ${example} or 2027-12-31 14:05`);
  }
}

/** Reads one cell that is not blank. Null means that it holds no value after all. */
export type CellReader<Value> = (text: string, cells: Cells) => Value | null | BadCell;

const unlessMissing =
  <Value>(read: CellReader<Value>): CellReader<Value> =>
  (text, cells) =>
    MISSING.test(text) ? null : read(text, cells);

/** Text in which "Na" and "Null" are what they say. */
export const nameCell =
  (maxLength: number): CellReader<string> =>
  (text) =>
    text.length > maxLength ? new BadCell(`This is longer than ${maxLength} characters`) : text.replace(/\s+/g, ' ');

export const textCell = (maxLength: number) => unlessMissing(nameCell(maxLength));

export const doseCell = unlessMissing<string>((text, cells) => nameCell(60)(safeAmount(text), cells));

export const patientNumberCell = unlessMissing<string>((text, { conventions }) => {
  if (/^\d(\.\d+)?e\+\d+$/i.test(text)) {
    return new BadCell(`A spreadsheet has rounded this number to ${quoted(text)}. Format the column as text`);
  }
  const { number, problem } = readPatientNumber(text, conventions.patientNumberFormat, 'file');
  return number ?? new BadCell(`${problem}, and ${quoted(text)} is not`);
});

export const timeCell = unlessMissing<ClinicalTime>((text, cells) => {
  const date = cells.date(text);
  return date instanceof BadCell ? date : { at: date.at, hasTime: date.hasTime };
});

export const birthDateCell = unlessMissing<Day>((text, cells) => {
  const date = cells.date(text);
  if (date instanceof BadCell) return date;
  const { now, timeZone } = cells.conventions;
  const isFuture = date.day >= now.slice(0, 10) && date.day > dayOf(now, timeZone);
  return isFuture ? new BadCell(`${quoted(text)} would be a birth in the future. Write the year in full`) : date.day;
});

const SEXES: [RegExp, Sex | null][] = [
  [/^(f|female|woman|girl)$/i, 'female'],
  [/^(m|male|man|boy)$/i, 'male'],
  [/^(x|o|i|other|another term|intersex|indeterminate|non-?binary)$/i, 'other'],
  [/^(u|unk|unknown|not stated|not known)$/i, null],
];

export const sexCell = unlessMissing<Sex>((text) => {
  const found = SEXES.find(([spelling]) => spelling.test(text));
  return found ? found[1] : new BadCell(`${quoted(text)} is not a sex. Use F, M, X or U`);
});

/** A number in `unit`, which may be written after it. The range catches grams for kilograms and metres for centimetres. */
export const quantityCell = (unit: string, min: number, max: number) =>
  unlessMissing<number>((text) => {
    const digits = new RegExp(String.raw`^\+?(\d*[.,]?\d+) ?(${unit})?$`, 'i').exec(text)?.[1];
    const value = Number(digits?.replace(',', '.'));
    return value >= min && value <= max
      ? value
      : new BadCell(`${quoted(text)} is not between ${min} and ${max} ${unit}`);
  });

const NONE_KNOWN = /^(nka|nkda|nil|none|no|(nil|none|no) known( (drug )?allerg(y|ies))?|no allergies)\.?$/i;
const NOT_RECORDED = /^(unknown|not (known|recorded|assessed)|\?)$/i;

/** `Penicillin (rash); Codeine`. Commas do not separate, because reactions are listed with them. */
export const allergiesCell = unlessMissing<Allergy[]>((text) => {
  if (text.length > 1000) return new BadCell('This is longer than 1000 characters');
  if (NONE_KNOWN.test(text)) return [];
  if (NOT_RECORDED.test(text)) return null;
  const allergies = text
    .split(/[;|\r\n](?![^()]*\))/)
    .map((item) => item.trim())
    .filter(Boolean)
    .map((item) => {
      const [, substance = item, reaction = null] = /^([^()]+?) ?\(([^()]+)\)$/.exec(item) ?? [];
      return { substance, reaction, severity: null };
    });
  // Nothing but separators says nothing, which is not the same as none known.
  return allergies.length > 0 ? allergies : null;
});
