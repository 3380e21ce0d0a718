import type { DosedDrug, Subject, Target } from '#vancomycin/contract';
import { isAdult } from './model.js';

export const TARGET_AUC = [400, 600] as const;

const target = (
  measure: Target['measure'],
  [low, high]: readonly number[],
  troughUnder: number | null,
  source: string,
) => ({ measure, low: low ?? 0, high: high ?? 0, troughUnder, source }) satisfies Target;

export function targetFor(drug: DosedDrug, subject: Pick<Subject, 'ageYears'>): Target {
  switch (drug) {
    case 'vancomycin':
      return target('auc', TARGET_AUC, null, 'ASHP/IDSA 2020, from secondary sources');
    case 'gentamicin':
      return isAdult(subject)
        ? target('auc', [70, 100], 1, 'recalled and unverified')
        : target('peak', [6, 10], 1.5, "Tucuxi's Fuchs model");
    case 'tobramycin':
      return target('auc', [70, 110], 1, "one expert's suggestion, in Tucuxi; the trough is unverified");
    case 'amikacin':
      return target('peak', [60, 80], 2.5, "for critically ill adults, from posologyr's worked example");
  }
}

/** `AUC 400 to 600 mg·h/L`, or `peak 6 to 10 mg/L, trough under 1.5 mg/L` */
export const formatTarget = ({ measure, low, high, troughUnder }: Target) =>
  `${measure === 'auc' ? `AUC ${low} to ${high} mg·h/L` : `peak ${low} to ${high} mg/L`}${troughUnder ? `, trough under ${troughUnder} mg/L` : ''}`;

export interface Exposure {
  readonly steadyStateAUC: number;
  readonly steadyStatePeak: number;
  readonly steadyStateTrough: number;
}

export const measureOf = (exposure: Exposure, { measure }: Target) =>
  measure === 'auc' ? exposure.steadyStateAUC : exposure.steadyStatePeak;

/** A trough that is too high is over the target, whatever the peak. */
export function sideOf(exposure: Exposure, wanted: Target): 'under' | 'in target' | 'over' {
  const value = measureOf(exposure, wanted);
  if (value > wanted.high || exposure.steadyStateTrough > (wanted.troughUnder ?? Infinity)) return 'over';
  return value < wanted.low ? 'under' : 'in target';
}
