import { formatNumber, plural, unique } from '#kernel';
import { bandOf, calculator, cannotCalculate, kg, mg, type Computed } from '../calculator.js';
import { dosingWeight, weightBasis } from '../dosing-weight.js';
import { flagField, optional } from '../fields.js';
import { ADULT_YEARS, cockcroftGault, wholeClearance } from '../kidney.js';
import { ageYears, creatinineUmolL, heightCm, sex, weightKg } from '../patient-fields.js';
import { ASHP_2020, VANCOMYCIN_CAPS, childDoseMg, infusionHours } from '../vancomycin.js';
import { requireAdultWeight, vancomycinLoadMg } from '../vancomycin.js';

const severeSepsis = flagField('Severe sepsis or septic shock');
const dialysis = flagField('On dialysis');
/** Under this name it is filled from the chosen patient's chart. */
const recentVancomycin = flagField('A vancomycin order, dose or level in the last 7 days');
const GENTAMICIN_SOURCE =
  'OzEMedicine, citing Therapeutic Guidelines 2011. It is dated: current Australian doses and caps are unverified.';

function requireAge(age: number, from: number, before: number, otherwise: string): void {
  if (age < from || age >= before) throw cannotCalculate('ageYears', otherwise);
}

function refuseDialysis(isOnDialysis: boolean): void {
  if (isOnDialysis)
    throw cannotCalculate('haemodialysis', "Follow the renal unit's protocol. In sepsis, do not delay the first dose");
}

function gentamicinBand(age: number, isSevere: boolean): [lowPerKg: number, highPerKg: number, capMg: number] {
  if (age < 10) return [7.5, 7.5, 320];
  if (isSevere) return [7, 7, 640];
  if (age < 30) return [4, 6, 560];
  return age < 61 ? [4, 5, 480] : [4, 4, 400];
}

/** The value is the low end of a range. */
function firstGentamicin(age: number, dosingKg: number, isSevere: boolean): Computed {
  const [low, high, capMg] = gentamicinBand(age, isSevere);
  const [lowMg, highMg] = [Math.min(low * dosingKg, capMg), Math.min(high * dosingKg, capMg)];
  return {
    value: lowMg,
    unit: 'mg',
    shown: `${unique([lowMg, highMg].map(mg)).join(' to ')} IV, as the first dose`,
    figures: { highMg, capMg },
    details: { Dose: `${unique([low, high]).join(' to ')} mg/kg, at most ${mg(capMg)}` },
    warnings: [
      high * dosingKg > capMg && `The dose is capped at ${mg(capMg)}.`,
      'These doses are from a 2011 guideline. Check the gentamicin precautions, and your current guideline.',
    ],
  };
}

export const adultGentamicin = calculator({
  name: 'gentamicin-adult',
  drugs: ['gentamicin IV'],
  title: 'Gentamicin, adult',
  group: 'Doses',
  revision: 1,
  formula:
    'Age 18 to 29: 4 to 6 mg/kg, at most 560 mg. 30 to 60: 4 to 5 mg/kg, 480 mg. Over 60: 4 mg/kg, 400 mg. Severe ' +
    'sepsis: 7 mg/kg, 640 mg. The interval is 24 hours from a clearance of 60 mL/min, 36 from 40, and 48 from 20.',
  source: `${GENTAMICIN_SOURCE} Ideal weight and the limit of 20 mL/min: the Pink Book (NZ). Intervals: Hartford, from a secondary source.`,
  fields: {
    ageYears,
    sex,
    weightKg,
    heightCm: optional(heightCm),
    weightBasis,
    creatinineUmolL: optional(creatinineUmolL),
    severeSepsis,
    haemodialysis: dialysis,
  },
  compute(input) {
    requireAge(input.ageYears, ADULT_YEARS, Infinity, "Under 18, use the children's gentamicin calculator");
    requireAdultWeight(input.weightKg);
    refuseDialysis(input.haemodialysis);
    const weight = dosingWeight(input);
    const { creatinineUmolL: creatinine } = input;
    const clearance = creatinine && cockcroftGault({ ...input, weightKg: weight.kg, creatinineUmolL: creatinine });
    const interval = bandOf(clearance ?? 0, [
      [20, '48 hours'],
      [40, '36 hours'],
      [60, '24 hours'],
    ]);
    const dose = firstGentamicin(input.ageYears, weight.kg, input.severeSepsis);
    return {
      ...dose,
      details: {
        ...dose.details,
        'Weight used': `${kg(weight.kg)} (${weight.basis})`,
        Clearance: clearance === null ? null : `${wholeClearance(clearance)} mL/min`,
        'A second dose': interval ? `No sooner than ${interval}` : 'Not without advice',
      },
      warnings: [
        clearance === null &&
          'Without a creatinine there is no interval. In sepsis, do not wait for one to give the first dose.',
        clearance !== null && !interval && 'Clearance is under 20 mL/min. Seek advice.',
        ...weight.warnings,
        ...(dose.warnings ?? []),
      ],
    };
  },
});

export const childGentamicin = calculator({
  name: 'gentamicin-child',
  drugs: ['gentamicin IV'],
  title: 'Gentamicin, child',
  group: 'Doses',
  revision: 1,
  formula:
    '1 month to under 10 years: 7.5 mg/kg, at most 320 mg. 10 to 17: 4 to 6 mg/kg, at most 560 mg; or 7 mg/kg, at ' +
    'most 640 mg, in severe sepsis. It uses the weight that you enter, and assumes normal kidneys.',
  source: GENTAMICIN_SOURCE,
  fields: { ageYears, weightKg, severeSepsis },
  compute(input) {
    requireAge(
      input.ageYears,
      1 / 12,
      ADULT_YEARS,
      'This is for 1 month to 17 years. Use the neonatal or adult calculator',
    );
    return firstGentamicin(input.ageYears, input.weightKg, input.severeSepsis);
  },
});

export const adultVancomycin = calculator({
  name: 'vancomycin-adult',
  drugs: ['vancomycin IV'],
  title: 'Vancomycin load, adult',
  group: 'Doses',
  revision: 1,
  formula:
    '25 mg/kg of actual weight to the nearest 250 mg, and at most 3,000 mg. It is rounded down when the BMI is 30 or ' +
    'over, or not known. Infused no faster than 10 mg a minute.',
  source: ASHP_2020,
  fields: { ageYears, weightKg, heightCm: optional(heightCm), haemodialysis: dialysis, recentVancomycin },
  compute(input) {
    requireAge(input.ageYears, ADULT_YEARS, Infinity, "Under 18, use the children's vancomycin calculator");
    requireAdultWeight(input.weightKg);
    refuseDialysis(input.haemodialysis);
    if (input.recentVancomycin) {
      throw cannotCalculate(
        'recentVancomycin',
        'No load is advised. Take a level, and use the AUC calculator. If none has been given, do not delay the first dose in sepsis',
      );
    }
    const value = vancomycinLoadMg(input.weightKg, input.heightCm);
    return {
      value,
      unit: 'mg',
      shown: `${mg(value)} IV over ${plural(infusionHours(value), 'hour')}`,
      details: {
        Load: `${formatNumber(value / input.weightKg, 1)} mg/kg`,
        Maintenance: 'It depends on the kidneys: use the Vancomycin Initial Dose Predictor',
      },
      warnings: [value === VANCOMYCIN_CAPS.loadMg && `The load is at its cap of ${mg(value)}.`],
    };
  },
});

export const childVancomycin = calculator({
  name: 'vancomycin-child',
  drugs: ['vancomycin IV'],
  title: 'Vancomycin, child',
  group: 'Doses',
  revision: 1,
  formula:
    '15 mg/kg every 6 hours, and at most 3,600 mg a day. That is the low end of 60 to 80 mg/kg a day from 3 months, ' +
    'and of 60 to 70 from 12 years.',
  source: ASHP_2020,
  fields: { ageYears, weightKg, haemodialysis: dialysis },
  compute(input) {
    requireAge(
      input.ageYears,
      0.25,
      ADULT_YEARS,
      'This is for 3 months to 17 years. Use the Vancomycin Initial Dose Predictor',
    );
    refuseDialysis(input.haemodialysis);
    const capMg = VANCOMYCIN_CAPS.childDailyMg / 4;
    const value = Math.min(15 * input.weightKg, capMg);
    const doseMg = childDoseMg(value);
    return {
      value,
      unit: 'mg',
      shown: `${formatNumber(doseMg, 1)} mg IV every 6 hours, over ${plural(infusionHours(doseMg), 'hour')}`,
      warnings: [
        value === capMg && `The dose is capped at ${mg(VANCOMYCIN_CAPS.childDailyMg)} a day.`,
        'This assumes normal kidneys. With a creatinine, use the Vancomycin Initial Dose Predictor.',
      ],
    };
  },
});
