import { idealWeightKg, type FormulaSex } from './body.js';

export const ADULT_YEARS = 18;
export const CREATININE_FLOOR_UMOL_L = 60;
export const UMOL_L_PER_MG_DL = 88.4;

interface Adult {
  readonly ageYears: number;
  readonly sex: FormulaSex;
  readonly creatinineUmolL: number;
}

/** Rounded down, so that 29.6 is never shown as meeting a limit of 30. */
export const wholeClearance = (mlMin: number) => Math.floor(mlMin);

/** mL/min, on whichever weight is given, with creatinine counted as at least 60 µmol/L. */
export const cockcroftGault = ({ ageYears, sex, creatinineUmolL, weightKg }: Adult & { weightKg: number }) =>
  ((140 - ageYears) * weightKg * (sex === 'female' ? 0.85 : 1)) /
  (0.814 * Math.max(creatinineUmolL, CREATININE_FLOOR_UMOL_L));

/** mL/min/1.73 m², without the race term. */
export function ckdEpi2009({ ageYears, sex, creatinineUmolL }: Adult): number {
  const [scale, threshold, below] = sex === 'female' ? [144, 62, -0.329] : [141, 80, -0.411];
  const ratio = creatinineUmolL / threshold;
  return scale * ratio ** (ratio < 1 ? below : -1.209) * 0.993 ** ageYears;
}

/** mL/min/1.73 m² */
export function ckdEpi2021({ ageYears, sex, creatinineUmolL }: Adult): number {
  const [factor, thresholdMgDl, below] = sex === 'female' ? [1.012, 0.7, -0.241] : [1, 0.9, -0.302];
  const ratio = creatinineUmolL / UMOL_L_PER_MG_DL / thresholdMgDl;
  return 142 * factor * ratio ** (ratio < 1 ? below : -1.2) * 0.9938 ** ageYears;
}

/** mL/min/1.73 m² */
export const schwartzBedside = ({ heightCm, creatinineUmolL }: { heightCm: number; creatinineUmolL: number }) =>
  (0.413 * heightCm * UMOL_L_PER_MG_DL) / creatinineUmolL;

export interface KidneyFunction {
  /** Cockcroft-Gault on the lower of ideal and actual weight. Adults with a weight and a height only. */
  readonly clearanceMlMin: number | null;
  /** CKD-EPI 2009 for an adult, and bedside Schwartz from 1 to 17 years. */
  readonly egfr: number | null;
  readonly egfrFormula: 'ckd-epi-2009' | 'schwartz-bedside' | null;
}

/** Whatever can be worked out from a chart. Nothing is assumed for a value that it lacks. */
export function kidneyFunctionOf(known: {
  creatinineUmolL: number;
  ageYears: number | null;
  sex: string | null;
  weightKg: number | null;
  heightCm: number | null;
}): KidneyFunction {
  const { creatinineUmolL, ageYears, sex, weightKg, heightCm } = known;
  const unknown = { clearanceMlMin: null, egfr: null, egfrFormula: null };
  if (ageYears === null || ageYears < 1 || ageYears > 120 || creatinineUmolL <= 0) return unknown;
  if (ageYears < ADULT_YEARS) {
    if (!heightCm) return unknown;
    return { ...unknown, egfr: schwartzBedside({ heightCm, creatinineUmolL }), egfrFormula: 'schwartz-bedside' };
  }
  if (sex !== 'female' && sex !== 'male') return unknown;

  const adult = { ageYears, sex, creatinineUmolL } as const;
  const lowerKg = weightKg && heightCm && Math.min(weightKg, idealWeightKg(sex, heightCm));
  return {
    clearanceMlMin: lowerKg ? cockcroftGault({ ...adult, weightKg: lowerKg }) : null,
    egfr: ckdEpi2009(adult),
    egfrFormula: 'ckd-epi-2009',
  };
}
