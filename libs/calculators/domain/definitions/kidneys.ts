import { formatNumber } from '#kernel';
import { calculator, cannotCalculate, kg } from '../calculator.js';
import { dosingWeight, weightBasis } from '../dosing-weight.js';
import { optional } from '../fields.js';
import * as kidney from '../kidney.js';
import { ageYears, creatinineUmolL, heightCm, sex, weightKg } from '../patient-fields.js';

const EGFR_UNIT = 'mL/min/1.73m2';
const egfrText = (value: number) => `${formatNumber(value)} mL/min/1.73m²`;

function requireAdult(age: number): void {
  if (age < kidney.ADULT_YEARS) throw cannotCalculate('ageYears', 'This formula is for adults. Under 18, use Schwartz');
}

export const cockcroftGault = calculator({
  name: 'cockcroft-gault',
  title: 'Creatinine clearance (Cockcroft-Gault)',
  group: 'Kidneys',
  formula:
    '(140 − age) × weight ÷ (0.814 × creatinine), × 0.85 if female. Creatinine counts as at least 60 µmol/L. ' +
    'It assumes that creatinine is steady.',
  source: 'RCPA Manual. The floor of 60 µmol/L is a local convention, unverified as a standard.',
  fields: { ageYears, sex, creatinineUmolL, weightKg, heightCm: optional(heightCm), weightBasis },
  compute(input) {
    requireAdult(input.ageYears);
    const weight = dosingWeight(input);
    const creatinineUsedUmolL = Math.max(input.creatinineUmolL, kidney.CREATININE_FLOOR_UMOL_L);
    const egfr = kidney.ckdEpi2009(input);
    return {
      value: kidney.cockcroftGault({ ...input, weightKg: weight.kg }),
      unit: 'mL/min',
      decimals: 1,
      figures: { weightUsedKg: weight.kg, creatinineUsedUmolL, egfr },
      details: {
        'Weight used': `${kg(weight.kg)} (${weight.basis})`,
        'eGFR, CKD-EPI 2009': egfrText(egfr),
        'eGFR, CKD-EPI 2021': egfrText(kidney.ckdEpi2021(input)),
      },
      warnings: [
        creatinineUsedUmolL > input.creatinineUmolL &&
          `Creatinine was counted as ${creatinineUsedUmolL} µmol/L, the floor.`,
        ...weight.warnings,
      ],
    };
  },
});

export const ckdEpi2009 = calculator({
  name: 'ckd-epi-2009',
  title: 'eGFR (CKD-EPI 2009)',
  group: 'Kidneys',
  formula:
    'Female: 144 × (creatinine ÷ 62)^a × 0.993^age, with a = −0.329 below 62. Male: 141 × (creatinine ÷ 80)^a × ' +
    '0.993^age, with a = −0.411 below 80. Otherwise a = −1.209. It has no race term.',
  source: 'CKD-EPI 2009, as clinPK implements it, with thresholds rounded in µmol/L.',
  fields: { ageYears, sex, creatinineUmolL },
  compute(input) {
    requireAdult(input.ageYears);
    return { value: kidney.ckdEpi2009(input), unit: EGFR_UNIT };
  },
});

export const ckdEpi2021 = calculator({
  name: 'ckd-epi-2021',
  title: 'eGFR (CKD-EPI 2021)',
  group: 'Kidneys',
  formula:
    '142 × r^a × 0.9938^age, × 1.012 if female. r is creatinine in mg/dL ÷ 0.7 (female) or 0.9 (male). ' +
    'When r is under 1, a = −0.241 (female) or −0.302 (male); otherwise −1.2.',
  source: 'CKD-EPI 2021, as clinPK and TheraCalc implement it.',
  fields: { ageYears, sex, creatinineUmolL },
  compute(input) {
    requireAdult(input.ageYears);
    return { value: kidney.ckdEpi2021(input), unit: EGFR_UNIT };
  },
});

export const schwartz = calculator({
  name: 'schwartz-bedside',
  title: 'eGFR in children (bedside Schwartz)',
  group: 'Kidneys',
  formula: '0.413 × height in cm ÷ creatinine in mg/dL, which is 36.5 × height ÷ creatinine in µmol/L.',
  source: 'Bedside Schwartz, as clinPK implements it.',
  fields: { ageYears, heightCm, creatinineUmolL },
  compute: (input) => ({
    value: kidney.schwartzBedside(input),
    unit: EGFR_UNIT,
    warnings: [
      input.ageYears < 1 && 'This formula was not made for children under 1 year. Do not dose from it.',
      input.ageYears >= kidney.ADULT_YEARS && 'This formula is for children. For an adult, use Cockcroft-Gault.',
    ],
  }),
});
