import { roundTo } from '#kernel';
import { bodyMassIndex } from './body.js';
import { cannotCalculate, type Content } from './calculator.js';

export const ASHP_2020 = 'The ASHP/IDSA 2020 guideline (Rybak and others), from secondary sources.';

/** The Bayesian pages are signed off as one item. */
export const VANCOMYCIN_ADVICE: Content = {
  name: 'vancomycin-advice',
  title: 'Vancomycin dosing by AUC',
  group: 'Doses',
  source: `Target and caps: ${ASHP_2020} Model parameters are from open implementations and abstracts, not the full papers.`,
  revision: 1,
};

export const AMINOGLYCOSIDE_ADVICE: Content = {
  name: 'aminoglycoside-advice',
  title: 'Gentamicin, amikacin and tobramycin dosing by levels',
  group: 'Doses',
  source:
    "Model parameters are from open implementations, not the papers. The targets are from those programs' examples, " +
    'but that for gentamicin in adults is unverified. Check each against your own guideline.',
  revision: 1,
};

export const bayesianAdviceOn = (drug: string) => (drug === 'vancomycin' ? VANCOMYCIN_ADVICE : AMINOGLYCOSIDE_ADVICE);

export const VANCOMYCIN_CAPS = { loadMg: 3000, adultDailyMg: 4500, childDailyMg: 3600 };
export const ADULT_STEP_MG = 250;
const LOAD_MG_PER_KG = 25;

/** An adult's. 25 mg/kg is inside both the usual range, 20 to 35, and the range in obesity, 20 to 25. */
export function vancomycinLoadMg(weightKg: number, heightCm: number | null): number {
  const steps = (LOAD_MG_PER_KG * weightKg) / ADULT_STEP_MG;
  const mayBeObese = heightCm === null || bodyMassIndex(weightKg, heightCm) >= 30;
  return Math.min(VANCOMYCIN_CAPS.loadMg, (mayBeObese ? Math.floor(steps) : Math.round(steps)) * ADULT_STEP_MG);
}

/** No faster than the label's 10 mg a minute, and at least an hour, in whole half-hours. */
export const infusionHours = (doseMg: number) => Math.max(1, Math.ceil(doseMg / 300) / 2);

/** A child's dose is never rounded to a vial: only to what can be drawn up. */
export const childDoseMg = (exactMg: number) => roundTo(exactMg, exactMg < 20 ? 0.5 : exactMg < 200 ? 1 : 5);

/** Below this, adults' rounding and models mean nothing, and the weight or the age is more likely a slip. */
export function requireAdultWeight(weightKg: number, field = 'weightKg'): void {
  if (weightKg < 25)
    throw cannotCalculate(field, 'Under 25 kg, an adult needs specialist advice. Check the weight and age');
}

export interface TwoLevels {
  readonly doseMg: number;
  readonly infusionH: number;
  readonly intervalH: number;
  /** Hours are from the start of the dose. */
  readonly first: { readonly hours: number; readonly mgL: number };
  readonly second: { readonly hours: number; readonly mgL: number };
  readonly steadyState: boolean;
}

/** Sawchuk-Zaske. Both levels are after the infusion, and the second is later and lower. */
export function fromTwoLevels({ doseMg, infusionH, intervalH, first, second, steadyState }: TwoLevels) {
  const kPerH = Math.log(first.mgL / second.mgL) / (second.hours - first.hours);
  const peakMgL = first.mgL * Math.exp(kPerH * (first.hours - infusionH));
  const accumulation = steadyState ? 1 - Math.exp(-kPerH * intervalH) : 1;
  const volumeL = ((doseMg / infusionH) * (1 - Math.exp(-kPerH * infusionH))) / (kPerH * peakMgL * accumulation);
  const clearanceLH = kPerH * volumeL;
  return { kPerH, volumeL, clearanceLH, auc24: (doseMg * 24) / (intervalH * clearanceLH) };
}
