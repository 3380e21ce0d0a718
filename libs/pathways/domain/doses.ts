import { ADULT_YEARS, idealWeightKg, wholeClearance } from '#calculators/domain';
import { formatNumber } from '#kernel';
import { formatAmount, formatDoseRule, formatSchedule } from '#pathways/contract';
import type { DoseLine, PathwayContent, PatientGroup, Widget } from '#pathways/contract';
import { mapTexts } from './content.js';
import { maskDoses } from './notation.js';

const NEONATE_DAYS = 28;

export const groupAt = (ageDays: number, ageYears: number): PatientGroup =>
  ageDays <= NEONATE_DAYS ? 'neonate' : ageYears < ADULT_YEARS ? 'child' : 'adult';

/** What is known of the patient, and current. */
export interface Dosed {
  readonly weightKg?: number;
  readonly heightCm?: number;
  readonly sex?: 'female' | 'male';
  /** Creatinine clearance in mL/min, or eGFR where that cannot be worked out. */
  readonly clearance?: number;
  /** The last one, if it is too old to decide a dose. */
  readonly oldClearance?: number;
}

export interface WorkedDose {
  /** Null if it is blank, withheld or waiting for a measurement. */
  readonly amount: string | null;
  readonly note: string | null;
}

/** Three significant figures, which is finer than any syringe. */
const rounded = (value: number) => Number(value.toPrecision(3));

export const isBelowClearance = ({ minClearance }: DoseLine, { clearance }: Dosed) =>
  minClearance !== null && clearance !== undefined && clearance < minClearance;

export function workDose(line: DoseLine, { weightKg, heightCm, sex, clearance }: Dosed): WorkedDose {
  const { dose, unit, perKgOf, maxDose, minClearance } = line;
  const none = (note: string) => ({ amount: null, note });
  if (clearance !== undefined && isBelowClearance(line, { clearance })) {
    const found = `Kidney function (${wholeClearance(clearance)} mL/min) is under ${minClearance}`;
    return none(`${found}, so the usual dose does not apply. Seek advice, and do not delay the first dose in sepsis.`);
  }
  if (dose === null) return none('No dose is given here. Use your usual reference.');
  if (!perKgOf) return { amount: formatAmount(dose, unit), note: null };
  if (weightKg === undefined) return none('Enter a weight to work out the dose.');

  let usedKg = weightKg;
  if (perKgOf === 'ideal') {
    if (heightCm === undefined || !sex) return none('Enter a height and sex: this dose uses ideal weight.');
    usedKg = Math.min(weightKg, idealWeightKg(sex, heightCm));
  }
  const full = rounded(dose * usedKg);
  const isCapped = maxDose !== null && full > maxDose;
  const basis = `${formatNumber(usedKg, 2)} kg${usedKg < weightKg ? ' (ideal weight)' : ''}`;
  return {
    amount: formatAmount(isCapped ? maxDose : full, unit),
    note: `${formatDoseRule(line)} for ${basis}${isCapped ? ': capped' : ''}.`,
  };
}

/** What to check of the kidneys before giving a dose that is shown. `isRenal`: the drug is dosed by kidney function. */
export function kidneyCaution(line: DoseLine, { clearance, oldClearance }: Dosed, isRenal: boolean) {
  const { minClearance } = line;
  const depends = 'The dose depends on kidney function';
  if (clearance !== undefined) {
    const isWithheld = isBelowClearance(line, { clearance });
    return isRenal && !isWithheld ? `${depends}, which is ${wholeClearance(clearance)} mL/min.` : null;
  }
  const old =
    oldClearance === undefined ? '' : ` It was ${wholeClearance(oldClearance)} mL/min, but that result is old.`;
  if (minClearance !== null) return `Check first that clearance is at least ${minClearance} mL/min.${old}`;
  return isRenal ? `${depends}, which must be checked.${old}` : null;
}

/** The rule can be shown, although the amount cannot be worked out yet. */
export const isWaitingForWeight = (line: DoseLine, patient: Dosed) =>
  !workDose(line, patient).amount && workDose({ ...line, perKgOf: null }, patient).amount !== null;

/** One line for the record. */
export function formatWorked(line: DoseLine, patient: Dosed): string {
  const { amount, note } = workDose(line, patient);
  if (isBelowClearance(line, patient)) return `${line.drug} WITHHELD (${note})`;
  const dose = amount ?? (isWaitingForWeight(line, patient) ? formatDoseRule(line) : null);
  return [line.drug, dose, formatSchedule(line), note && (amount ?? !dose) && `(${note})`].filter(Boolean).join(' ');
}

function withoutDose(widget: Widget): Widget {
  // A number in a cell may have its unit in the heading.
  if (widget.id === 'Table' && /\b(doses?|mg|micrograms?|units|mL)\b/i.test(JSON.stringify(widget.tableSettings))) {
    const tableContents = widget.tableSettings.tableContents.map((row) =>
      row.map((cell) => ({ ...cell, text: cell.text.replace(/\d[\d.,]*/g, '…') })),
    );
    return { ...widget, tableSettings: { ...widget.tableSettings, tableContents } };
  }
  if (widget.id !== 'Treatment') return widget;
  const lines = widget.treatmentSettings.lines.map((line) => ({ ...line, dose: null, maxDose: null, perKgOf: null }));
  return { ...widget, treatmentSettings: { ...widget.treatmentSettings, lines } };
}

/** For a copy that is too old to trust, or a patient of another age: its decisions stay, and its doses go, those in running text too. */
export function withoutDoses<Content extends PathwayContent>(content: Content): Content {
  const pages = content.pages.map((page) => ({ ...page, widgets: page.widgets.map(withoutDose) }));
  return mapTexts({ ...content, pages }, maskDoses);
}
