import { formatNumber } from '#kernel';
import { calculator, cannotCalculate } from '../calculator.js';
import { numberField } from '../fields.js';
import { ADULT_YEARS } from '../kidney.js';
import { ageYears, weightKg } from '../patient-fields.js';

const CAP_ML_H = 100;
const MAINTENANCE =
  '4 mL/h for each of the first 10 kg, 2 for each of the next 10, and 1 for each kg above, up to 100 mL/h.';
const SOURCE = 'Holliday-Segar, as MedCalc-Bench implements it. The cap of 100 mL/h is unverified.';
const whole = (value: number) => formatNumber(value, value < 10 ? 1 : 0);

function maintenanceOf(kg: number) {
  const uncapped = 2 * Math.min(kg, 10) + Math.min(kg, 20) + kg;
  return {
    mlH: Math.min(uncapped, CAP_ML_H),
    warnings: [
      uncapped > CAP_ML_H && `Maintenance is capped at ${CAP_ML_H} mL/h. The formula alone gives ${whole(uncapped)}.`,
      kg < 3 && 'This formula is not for neonates.',
    ],
  };
}

export const maintenanceFluid = calculator({
  name: 'maintenance-fluid',
  title: 'Maintenance fluid, child',
  group: 'Doses',
  revision: 1,
  formula: MAINTENANCE,
  source: SOURCE,
  fields: { weightKg },
  compute({ weightKg: kg }) {
    const { mlH, warnings } = maintenanceOf(kg);
    const details = { 'Two-thirds': `${whole((mlH * 2) / 3)} mL/h, which is what most unwell children get` };
    return { value: mlH, unit: 'mL/h', decimals: 1, details, warnings };
  },
});

export const rehydration = calculator({
  name: 'rehydration-child',
  title: 'Rehydration, child',
  group: 'Doses',
  revision: 1,
  formula: `The deficit is percent dehydration × kg × 10 mL. Oral rehydration is 50 mL/kg over 4 hours, plus maintenance: ${MAINTENANCE}`,
  source: `Paediatric Pearls, citing NICE CG84. Nasogastric rates: secondary notes on Royal Children's Hospital guidance. ${SOURCE}`,
  fields: {
    ageYears,
    weightKg: numberField('Weight', 'kg', 2, 70, (value) =>
      value > 400 ? 'Is this in grams?' : value > 70 && 'Treat as an adult.',
    ),
    dehydrationPercent: numberField('Dehydration', '%', 1, 15),
  },
  compute({ ageYears: age, weightKg: kg, dehydrationPercent }) {
    if (age < 1 / 12 || age >= ADULT_YEARS) throw cannotCalculate('ageYears', 'This is for 1 month to 17 years');
    const { mlH, warnings } = maintenanceOf(kg);
    const value = dehydrationPercent * kg * 10;
    return {
      value,
      unit: 'mL',
      shown: `A deficit of ${whole(value)} mL`,
      figures: { maintenanceMlH: mlH, oralMl: 50 * kg },
      details: {
        Maintenance: `${whole(mlH)} mL/h; two-thirds is ${whole((mlH * 2) / 3)} mL/h`,
        'By mouth': `${whole(50 * kg)} mL over 4 hours, plus maintenance`,
        'Rapid nasogastric':
          age < 0.5 ? 'Not under 6 months' : `${whole(10 * kg)} to ${whole(25 * kg)} mL/h for 4 hours`,
      },
      warnings: [
        dehydrationPercent >= 10 && 'This is severe dehydration. Look for shock, and seek senior help now.',
        kg > 20 && "The nasogastric rate is by weight alone. Apply your guideline's hourly maximum.",
        ...warnings,
      ],
    };
  },
});
