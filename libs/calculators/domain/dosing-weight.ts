import { IDEAL_WEIGHT_FROM_CM, adjustedWeightKg, idealWeightKg, type FormulaSex } from './body.js';
import { cannotCalculate } from './calculator.js';
import { choice } from './fields.js';

const BASES = { lower: 'The lower of ideal and actual', actual: 'Actual', ideal: 'Ideal', adjusted: 'Adjusted' };
export const weightBasis = choice('Weight to use', BASES, 'lower');

export const shortWarning = (heightCm: number) =>
  heightCm < IDEAL_WEIGHT_FROM_CM &&
  `Ideal weight is not defined below ${IDEAL_WEIGHT_FROM_CM} cm, so its base value was used.`;

/** The weight that a formula is to use, and which kind of weight that turned out to be. */
export function dosingWeight(body: {
  sex: FormulaSex;
  weightKg: number;
  heightCm: number | null;
  weightBasis: keyof typeof BASES;
}) {
  const { sex, weightKg, heightCm, weightBasis: chosen } = body;
  if (chosen === 'actual') return { kg: weightKg, basis: 'actual', warnings: [] };
  if (heightCm === null) throw cannotCalculate('heightCm', 'Enter the height, or choose to use the actual weight');

  const ideal = idealWeightKg(sex, heightCm);
  const kg = { ideal, lower: Math.min(ideal, weightKg), adjusted: adjustedWeightKg(sex, heightCm, weightKg) }[chosen];
  return {
    kg,
    basis: kg === weightKg ? 'actual' : kg === ideal ? 'ideal' : 'adjusted',
    warnings: [shortWarning(heightCm), kg > weightKg && 'The ideal weight is more than the patient weighs.'],
  };
}
