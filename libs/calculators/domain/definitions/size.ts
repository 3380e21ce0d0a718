import { adjustedWeightKg, bodyMassIndex, duBoisM2, idealWeightKg, mostellerM2 } from '../body.js';
import { calculator, kg } from '../calculator.js';
import { shortWarning } from '../dosing-weight.js';
import { heightCm, sex, weightKg } from '../patient-fields.js';

const IDEAL = '50 kg (male) or 45.5 kg (female), plus 0.9 kg for each cm over 152. For adults.';

export const bmi = calculator({
  name: 'bmi',
  title: 'Body mass index (BMI)',
  group: 'Body size',
  formula: 'Weight in kg ÷ (height in m)².',
  source: 'As MedCalc-Bench defines it.',
  fields: { weightKg, heightCm },
  compute: (body) => ({ value: bodyMassIndex(body.weightKg, body.heightCm), unit: 'kg/m2', decimals: 1 }),
});

export const mosteller = calculator({
  name: 'bsa-mosteller',
  title: 'Body surface area (BSA, Mosteller)',
  group: 'Body size',
  formula: '√(height in cm × weight in kg ÷ 3600).',
  source: 'Mosteller, as MedCalc-Bench and TheraCalc implement it.',
  fields: { weightKg, heightCm },
  compute: (body) => ({ value: mostellerM2(body.weightKg, body.heightCm), unit: 'm2', decimals: 2 }),
});

export const duBois = calculator({
  name: 'bsa-dubois',
  title: 'Body surface area (BSA, Du Bois)',
  group: 'Body size',
  formula: '0.007184 × (height in cm)^0.725 × (weight in kg)^0.425.',
  source: 'Du Bois, as TheraCalc implements it.',
  fields: { weightKg, heightCm },
  compute: (body) => ({ value: duBoisM2(body.weightKg, body.heightCm), unit: 'm2', decimals: 2 }),
});

export const idealWeight = calculator({
  name: 'ideal-weight',
  title: 'Ideal weight',
  group: 'Body size',
  formula: IDEAL,
  source: "Devine's formula in metric, from the Irish MEG antimicrobial guide.",
  fields: { sex, heightCm },
  compute: (body) => ({
    value: idealWeightKg(body.sex, body.heightCm),
    unit: 'kg',
    decimals: 1,
    warnings: [shortWarning(body.heightCm)],
  }),
});

export const adjustedWeight = calculator({
  name: 'adjusted-weight',
  title: 'Adjusted weight',
  group: 'Body size',
  formula: `Ideal + 0.4 × (actual − ideal), and never more than actual. Ideal is ${IDEAL}`,
  source: 'clinPK and GlobalRPh.',
  fields: { sex, weightKg, heightCm },
  compute(body) {
    const ideal = idealWeightKg(body.sex, body.heightCm);
    return {
      value: adjustedWeightKg(body.sex, body.heightCm, body.weightKg),
      unit: 'kg',
      decimals: 1,
      details: { 'Ideal weight': kg(ideal) },
      warnings: [
        shortWarning(body.heightCm),
        body.weightKg < ideal && 'The patient is under their ideal weight, so this is their actual weight.',
      ],
    };
  },
});
