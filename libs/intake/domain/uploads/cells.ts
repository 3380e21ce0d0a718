import { isMeasurement, isNegative, isPositive } from '#formulary/domain';
import { safeAmount } from '#formulary/domain';
import type { PatientNumberFormat, StatusWord } from '#health-services/contract';
import { dayOf, type Day, type Instant } from '#kernel';
import {
  BadCell,
  nameCell,
  numberCell,
  dayCell,
  quoted,
  unlessMissing,
  type CellReader,
  type Conventions,
} from '#kernel/tables';
import { MAX_CONDITION_LENGTH, type Allergy, type Interpretation, type Sex } from '#patients/contract';
import { readPatientNumber, splitComparator } from '#patients/domain';
import type { PeopleLookUp } from './strangers.js';
import type { KnownWard } from './ward-spellings.js';

export interface UploadConventions extends Conventions {
  readonly patientNumberFormat: PatientNumberFormat;
  readonly now: Instant;
  readonly statusWords?: readonly StatusWord[];
  readonly knownWards?: readonly KnownWard[];
  /** Without it, nobody is checked against their record. */
  readonly lookUpPeople?: PeopleLookUp;
  readonly isAntimicrobial?: (text: string) => boolean;
}

/** Text, since it may be a range. A number with spaces or an exponent is written out, so that 1 250 never reads as 1. */
export const doseCell = unlessMissing<string>((text, cells) => {
  const value = /^([1-9]\d{0,2}(\s\d{3})+([.,]\d+)?|\d\.\d+e[+-]?\d{1,2}|\de[+-]?\d{1,2})$/i.test(text)
    ? cells.number(text)
    : null;
  // A plain 0,5 or 0.5 shows which mark the file uses.
  if (/^(0?[.,]\d+|\d+[.,]\d{1,2}|\d{4,}[.,]\d+)$/.test(text)) cells.number(text);
  return nameCell(60)(value === null ? safeAmount(cells.amounts(text)) : String(value), cells);
});

/** A tool that took a column for numbers writes 501 as 501.0. */
const withoutPointZero = (text: string) => text.replace(/^(\d+)\.0$/, '$1');

export const idCell = (maxLength: number) =>
  unlessMissing<string>((text, cells) => nameCell(maxLength)(withoutPointZero(text), cells));

/** A drug's text may hold its dose. */
export const drugCell = unlessMissing<string>((text, cells) =>
  nameCell(300)(
    text.replace(/(?<![\p{L}\d.,])\d[\d.,]{4,15} ?(mg|g|mcg|microg\w*|[µμu]g|units?|iu|ie|ml)\b/giu, (dose) =>
      cells.amounts(dose),
    ),
    cells,
  ),
);

/** For a cell that is only compared with the record. If it cannot be read, its row is none the worse. */
export const ifReadable =
  <Value>(read: CellReader<Value>): CellReader<Value> =>
  (text, cells) => {
    const value = read(text, cells);
    return value instanceof BadCell ? null : value;
  };

export const patientNumberCell = (format: PatientNumberFormat) =>
  unlessMissing<string>((text) => {
    if (/^\d(\.\d+)?e\+\d+$/i.test(text)) {
      return new BadCell(`A spreadsheet has rounded this number to ${quoted(text)}. Format the column as text`);
    }
    const { number, problem } = readPatientNumber(withoutPointZero(text), format, 'file');
    return number ?? new BadCell(`${problem}, and ${quoted(text)} is not`);
  });

export const birthDateCell = (now: Instant) =>
  unlessMissing<Day>((text, cells) => {
    const date = cells.date(text);
    if (date === null || date instanceof BadCell) return date;
    const { timeZone } = cells.conventions;
    const isFuture = date.day >= now.slice(0, 10) && date.day > dayOf(now, timeZone);
    return isFuture ? new BadCell(`${quoted(text)} would be a birth in the future. Write the year in full`) : date.day;
  });

/** The digits are those of ISO 5218. */
const SEXES: [RegExp, Sex | null][] = [
  [/^(f|female|woman|girl|2)$/i, 'female'],
  [/^(m|male|man|boy|1)$/i, 'male'],
  [/^(x|o|i|other|another term|intersex|indeterminate|non-?binary)$/i, 'other'],
  [/^(u|unk|unknown|not stated|not known|0|9)$/i, null],
];

export const sexCell = unlessMissing<Sex>((text) => {
  const found = SEXES.find(([spelling]) => spelling.test(text));
  return found ? found[1] : new BadCell(`${quoted(text)} is not a sex. Use F, M, X or U`);
});

export const NONE_KNOWN = /^(nka|nkda|nil|none|no|(nil|none|no) known( (drug )?allerg(y|ies))?|no allergies)\.?$/i;
const NOT_RECORDED = /^(unknown|not (known|recorded|assessed|documented)|unable to (assess|obtain)|\?)$/i;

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

/** `pregnant; haemodialysis`. */
export const conditionsCell = unlessMissing<string[]>((text) => {
  if (text.length > MAX_CONDITION_LENGTH) return new BadCell(`This is longer than ${MAX_CONDITION_LENGTH} characters`);
  if (NONE_KNOWN.test(text)) return [];
  const items = text.split(/[;|\r\n](?![^()]*\))/).flatMap((item) => item.trim() || []);
  return items.length > 0 && !NOT_RECORDED.test(text) ? items : null;
});

/** Accounts write -2 as (2) or 2-. */
const asSigned = (text: string) => text.replace(/^\((\d[\d.,]*)\)$|^(\d[\d.,]*)-$/, '-$1$2');

/** A number, which may have a comparator, or else words. */
export const valueCell = unlessMissing<{ amount: string | null; words: string | null; isPercent?: true }>(
  (text, cells) => {
    const [comparator, written] = splitComparator(text);
    const rest = written.replace(/(?<=\d)\s?%$/, '');
    const value = cells.number(rest);
    if (value === null) {
      if (text.length > 2000) return new BadCell('This is longer than 2000 characters');
      if (asSigned(rest) !== rest)
        return new BadCell(`${quoted(text)} may be negative. Write it as ${asSigned(rest)}, or plainly`);
      const holdsUnit = /^[\d.,]+ ?[\p{L}°%]/u.test(written) && written.length < 20;
      return holdsUnit
        ? new BadCell(`${quoted(text)} is not a number. Put its unit in the unit column`)
        : { amount: null, words: text };
    }
    // The laboratory's own digits are kept where they are plain: <2.0 says more than <2.
    const plain = rest.replace(',', '.');
    return {
      amount: comparator + (/^-?\d+(\.\d+)?$/.test(plain) && Number(plain) === value ? plain : String(value)),
      words: null,
      ...(rest !== written && { isPercent: true }),
    };
  },
);

const INTERPRETATIONS: [RegExp, Interpretation | null][] = [
  [/^(s|sus|sens|susceptible|sensitive)$/i, 'S'],
  [/^(sdd|susceptible.{1,3}dose.dependent)$/i, 'SDD'],
  [/^(i|int|intermediate|susceptible,? increased exposure)$/i, 'I'],
  [/^(r|res|resistant)$/i, 'R'],
  [/^(ns|non.?susceptible)$/i, 'NS'],
  [/^(p|pending|ni|nt|nd|not (tested|done))$/i, null],
];

/** Null for a test with no result, and undefined for text that is no interpretation. */
export const readInterpretation = (text: string) => INTERPRETATIONS.find(([spelling]) => spelling.test(text))?.[1];

/** An interpretation; or else an MIC or a marker's result, which stay as they were written. */
export const interpretationCell = unlessMissing<string>((text) => {
  const interpretation = readInterpretation(text);
  if (interpretation !== undefined) return interpretation;
  const isOther = isMeasurement(text) || isPositive(text) || isNegative(text) || readMicWithVerdict(text);
  return isOther && text.length <= 40 ? text : new BadCell(`${quoted(text)} is not S, SDD, I, R or NS`);
});

/** `<=0.5 S`, `R (>32)` or `16/R`. */
export function readMicWithVerdict(text: string): { interpretation: Interpretation; mic: string } | undefined {
  const [, before, number = '', after] =
    /^([a-z]*)[ (/:;]*([<>≤≥=\d][<>= \d.,/]*\d|\d)[ )(/:;]*([a-z]*)\)?$/i.exec(text) ?? [];
  const interpretation = readInterpretation((before ?? '') + (after ?? ''));
  return interpretation && isMeasurement(number) ? { interpretation, mic: number } : undefined;
}

/** `2027-03`, `03/2027`, `Mar-27` or any day in the month. It gives the month's first day. */
export const monthCell = unlessMissing<Day>((text, cells) => {
  const asDate = text
    .replace(/^((?:19|20)\d{2})(?:[-/.]|(?=\d{2}))(\d{1,2})$/, '$1-$2-01')
    .replace(/^(\d{1,2})[-/.](\d{4})$/, '$2-$1-01')
    .replace(/^([a-z]{3,9})[-/., ]+(\d{4}|\d{2})$/i, '1 $1 $2');
  const day = dayCell(asDate, cells);
  if (typeof day !== 'string') return new BadCell(`${quoted(text)} is not a month. Write it as 2027-12`);
  // 03/01/2027 and 04/01/2027 are far more likely March and April, written month first, than two days in January.
  const isDoubtful = /^(0?[2-9]|1[0-2])[-/.]0?1[-/.]\d+$/.test(text) && !cells.conventions.monthFirst;
  return isDoubtful
    ? new BadCell(`${quoted(text)} may have the month first. Write it as 2027-12`)
    : `${day.slice(0, 7)}-01`;
});

/** Nobody counts in thousandths, so 1.200 is more likely twelve hundred than what it reads as. */
export const countCell = (min: number, max: number) =>
  unlessMissing<number>((text, cells) =>
    /^-?[1-9]\d{0,2}\.\d{3}$/.test(asSigned(text)) && !cells.conventions.decimalComma
      ? new BadCell(`${quoted(text)} may have a point between its thousands. Leave the point out, or round it`)
      : numberCell(min, max)(asSigned(text), cells),
  );
