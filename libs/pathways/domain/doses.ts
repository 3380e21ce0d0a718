import { ADULT_YEARS, cockcroftGault, idealWeightKg, kidneyFunctionOf, wholeClearance } from '#calculators/domain';
import { formatNumber } from '#kernel';
import { formatAmount, formatDoseRule, formatSchedule } from '#pathways/contract';
import type { DoseLine, PathwayContent, PatientGroup, Widget } from '#pathways/contract';
import { mapTexts } from './content.js';
import { maskDoses } from './notation.js';

export const NEONATE_DAYS = 28;

export const groupAt = (ageDays: number, ageYears: number): PatientGroup =>
  ageDays <= NEONATE_DAYS ? 'neonate' : ageYears < ADULT_YEARS ? 'child' : 'adult';

/** What is known of the patient, and current. */
export interface Dosed {
  readonly weightKg?: number;
  readonly heightCm?: number;
  readonly sex?: 'female' | 'male';
  /** Creatinine clearance in mL/min, or eGFR where that cannot be worked out. */
  readonly clearance?: number;
  /** The last one, if it is old. It can withhold or lower a dose, but never clears one. */
  readonly oldClearance?: number;
  /** The chart has a vancomycin order, dose or level from the last week. */
  readonly hasHadVancomycin?: boolean;
}

/** Cockcroft-Gault. Without a height it is on actual weight, and so no higher than eGFR, which also stands in for it. */
export function clearanceOf(known: Dosed & { ageYears?: number; creatinineUmolL?: number }): number | undefined {
  const { creatinineUmolL, ageYears = null, sex = null, weightKg = null, heightCm = null } = known;
  if (creatinineUmolL === undefined) return undefined;
  const { clearanceMlMin, egfr } = kidneyFunctionOf({ creatinineUmolL, ageYears, sex, weightKg, heightCm });
  const isWeighedAdult = egfr !== null && weightKg && sex && ageYears && ageYears >= ADULT_YEARS;
  const byActual = isWeighedAdult ? Math.min(egfr, cockcroftGault({ ageYears, sex, weightKg, creatinineUmolL })) : egfr;
  return clearanceMlMin ?? byActual ?? undefined;
}

export interface WorkedDose {
  /** Null if it is blank, withheld or waiting for a measurement. */
  readonly amount: string | null;
  readonly note: string | null;
}

/** Three significant figures, which is finer than any syringe. */
const rounded = (value: number) => Number(value.toPrecision(3));

const lastClearance = ({ clearance, oldClearance }: Dosed) => clearance ?? oldClearance ?? Infinity;

const isBelowClearance = ({ minClearance }: DoseLine, patient: Dosed) => lastClearance(patient) < (minClearance ?? 0);

/** Why this patient may not have the line's dose, if they may not. */
export function whyWithheld(line: DoseLine, patient: Dosed): string | null {
  if (patient.hasHadVancomycin && line.route === 'IV' && /^vanc/i.test(line.drug)) {
    return 'The chart shows vancomycin in the last 7 days, so dose it by levels, in the AUC calculator. If none has been given, do not delay the first dose in sepsis.';
  }
  if (!isBelowClearance(line, patient)) return null;
  const age = patient.clearance === undefined ? ' on the last result, which is old' : '';
  const found = `Kidney function (${wholeClearance(lastClearance(patient))} mL/min${age}) is under ${line.minClearance}`;
  return `${found}, so the usual dose does not apply. Ring a pharmacist or infectious diseases, and do not delay the first dose in sepsis.`;
}

/** The line with the dose and frequency for this patient's kidneys. */
export function forKidneys(line: DoseLine, patient: Dosed): DoseLine {
  const [band] = (line.forKidneys ?? [])
    .filter(({ underMlMin }) => lastClearance(patient) < underMlMin)
    .sort((a, b) => a.underMlMin - b.underMlMin);
  if (!band || line.dose === null) return line;
  const durationDays = band.frequency === 'stat' ? null : line.durationDays;
  return { ...line, dose: band.dose, frequency: band.frequency, durationDays };
}

export function workDose(usual: DoseLine, patient: Dosed): WorkedDose {
  const withheld = whyWithheld(usual, patient);
  if (withheld) return { amount: null, note: withheld };
  const line = forKidneys(usual, patient);
  const { amount, note } = byWeight(line, patient);
  if (line === usual) return { amount, note };
  const adjusted = `Adjusted for a clearance of ${wholeClearance(lastClearance(patient))} mL/min. With sound kidneys it is ${formatDoseRule(usual)} ${usual.frequency}.`;
  const isLowered = usual.isFirstDoseFull && (line.dose ?? 0) < (usual.dose ?? 0);
  const first = isLowered && `Give ${byWeight(usual, patient).amount ?? formatDoseRule(usual)} as the first dose.`;
  const later =
    line.frequency === 'stat' &&
    usual.frequency !== 'stat' &&
    'The course goes on: ask a pharmacist now about later doses.';
  return { amount, note: [first, note, adjusted, later].filter(Boolean).join(' ') };
}

function byWeight(line: DoseLine, { weightKg, heightCm, sex }: Dosed): WorkedDose {
  const { dose, unit, perKgOf, maxDose } = line;
  const none = (note: string) => ({ amount: null, note });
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
export function kidneyCaution(line: DoseLine, patient: Dosed, isRenal: boolean) {
  const [{ clearance, oldClearance }, bands] = [patient, line.forKidneys ?? []];
  const depends = 'The dose depends on kidney function';
  if (whyWithheld(line, patient)) return null;
  if (clearance !== undefined)
    return isRenal && bands.length === 0 ? `${depends}, which is ${wholeClearance(clearance)} mL/min.` : null;
  const old =
    oldClearance === undefined ? '' : ` It was ${wholeClearance(oldClearance)} mL/min, but that result is old.`;
  const leastMlMin = Math.max(line.minClearance ?? 0, ...bands.map(({ underMlMin }) => underMlMin));
  if (leastMlMin > 0 && forKidneys(line, patient) === line)
    return `Check first that clearance is at least ${leastMlMin} mL/min.${old}`;
  return isRenal || leastMlMin > 0 ? `${depends}, which must be checked.${old}` : null;
}

/** The rule can be shown, although the amount cannot be worked out yet. */
export const isWaitingForWeight = (line: DoseLine, patient: Dosed) =>
  !workDose(line, patient).amount && workDose({ ...line, perKgOf: null }, patient).amount !== null;

/** One line for the record. */
export function formatWorked(usual: DoseLine, patient: Dosed): string {
  const { amount, note } = workDose(usual, patient);
  if (whyWithheld(usual, patient)) return `${usual.drug} WITHHELD (${note})`;
  const line = forKidneys(usual, patient);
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
  const lines = widget.treatmentSettings.lines.map((line) => ({
    ...line,
    dose: null,
    maxDose: null,
    perKgOf: null,
    forKidneys: [],
  }));
  return { ...widget, treatmentSettings: { ...widget.treatmentSettings, lines } };
}

/** For a copy that is too old to trust, or a patient of another age: its decisions stay, and its doses go, those in running text too. */
export function withoutDoses<Content extends PathwayContent>(content: Content): Content {
  const pages = content.pages.map((page) => ({ ...page, widgets: page.widgets.map(withoutDose) }));
  return mapTexts({ ...content, pages }, maskDoses);
}
