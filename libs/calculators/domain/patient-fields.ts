import { formatNumber } from '#kernel';
import { bodyMassIndex } from './body.js';
import { choice, numberField } from './fields.js';
import { ADULT_YEARS } from './kidney.js';

// A field under one of these names is filled from the chosen patient's chart.
export const ageYears = numberField('Age', 'years', 0, 120);
export const sex = choice('Sex', { female: 'Female', male: 'Male' });
export const weightKg = numberField('Weight', 'kg', 0.2, 400, (value) => value > 400 && 'Is this in grams?');
export const heightCm = numberField('Height', 'cm', 20, 260, (value) => value < 3 && 'Is this in metres?');
export const creatinineUmolL = numberField(
  'Creatinine',
  'µmol/L',
  10,
  3000,
  (value) => value > 0 && value < 10 && 'Is this in mg/dL? Multiply it by 88.4.',
);

type Measured = Partial<Record<'ageYears' | 'weightKg' | 'heightCm' | 'creatinineUmolL', number | null>>;

/** Values that are each possible, and unlikely together. These bounds are our own, set wide to catch slips. */
export function unlikely({ ageYears: age, weightKg: kg, heightCm: cm, creatinineUmolL: creatinine }: Measured) {
  const queries: string[] = [];
  if (kg && cm) {
    const bmi = bodyMassIndex(kg, cm);
    if (bmi > 60 || bmi < (cm > 100 ? 11 : 4)) {
      queries.push(`Weight and height give a BMI of ${formatNumber(bmi)}. Check for pounds, inches or swapped values.`);
    }
  }
  if (typeof age !== 'number') return queries;
  const isAdult = age >= ADULT_YEARS;
  const [lightest, heaviest] = isAdult ? [30, 220] : [age < 0.5 ? 0 : 3 + age, age < 1 ? 6 + 12 * age : 12 + 7 * age];
  if (kg && (kg < lightest || kg > heaviest))
    queries.push(`${kg} kg is unusual at this age. Check the weight and the age.`);
  if (creatinine && isAdult && creatinine < 25) {
    queries.push(`A creatinine of ${creatinine} µmol/L is very low for an adult. Check that it is not in mg/dL.`);
  }
  return queries;
}
