import { safeAmount } from '#formulary/domain';
import type { PatientNumberFormat } from '#health-services/contract';
import { dayOf, type Day, type Instant } from '#kernel';
import { BadCell, nameCell, quoted, unlessMissing, type Conventions } from '#kernel/tables';
import type { Allergy, Sex } from '#patients/contract';
import { readPatientNumber } from '#patients/domain';

export interface UploadConventions extends Conventions {
  readonly patientNumberFormat: PatientNumberFormat;
  readonly now: Instant;
}

export const doseCell = unlessMissing<string>((text, cells) => nameCell(60)(safeAmount(text), cells));

export const patientNumberCell = (format: PatientNumberFormat) =>
  unlessMissing<string>((text) => {
    if (/^\d(\.\d+)?e\+\d+$/i.test(text)) {
      return new BadCell(`A spreadsheet has rounded this number to ${quoted(text)}. Format the column as text`);
    }
    const { number, problem } = readPatientNumber(text, format, 'file');
    return number ?? new BadCell(`${problem}, and ${quoted(text)} is not`);
  });

export const birthDateCell = (now: Instant) =>
  unlessMissing<Day>((text, cells) => {
    const date = cells.date(text);
    if (date instanceof BadCell) return date;
    const { timeZone } = cells.conventions;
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
