import fc from 'fast-check';
import { CALCULATORS, formatCalculation, kidneyFunctionOf } from '#calculators/domain';
import { Refusal } from '#kernel';
import { REWS_CHART, calculate, ordinaryInputs } from '../test/calculate.js';

const run = (name, changes = {}) => calculate(name, { ...ordinaryInputs(name), ...changes }, { rewsChart: REWS_CHART });

it.each([
  ['ckd-epi-2009', {}, 53.0],
  ['ckd-epi-2009', { sex: 'male' }, 70.6],
  // (140 − 60) × 57.2 × 0.85 ÷ 81.4, on ideal weight
  ['cockcroft-gault', {}, 47.8],
  ['cockcroft-gault', { weightKg: 45 }, 37.6],
  ['cockcroft-gault', { creatinineUmolL: 30, weightBasis: 'actual' }, 97.5],
  ['ideal-weight', { heightCm: 140 }, 45.5],
  ['adjusted-weight', { weightKg: 107.2 }, 77.2],
  ['caprini-2005', { ageYears: 40.9, bmiKgM2: 25 }, 0],
  ['caprini-2005', { ageYears: 75, bmiKgM2: 25.1, surgery: 'arthroplasty', factors: ['hit', 'hit'] }, 12],
  ['padua', { ageYears: 70, bmiKgM2: 30, factors: ['trauma'] }, 4],
  ['smart-cop', { ageYears: 50, respiratoryRate: 25, spo2Percent: 93 }, 3],
  ['smart-cop', { ageYears: 51, respiratoryRate: 25, spo2Percent: 93 }, 0],
  [
    'smart-cop',
    {
      systolicMmHg: 89,
      pulse: 125,
      respiratoryRate: 30,
      pao2MmHg: 59,
      ph: 7.34,
      albuminGL: 34,
      multilobar: true,
      confusion: true,
    },
    11,
  ],
  ['pen-fast', { factors: ['withinFiveYears', 'treated'] }, 3],
  ['rews', { temperatureC: 35.9, consciousness: 'voice' }, 5],
  [
    'oral-morphine-equivalent',
    {
      opioids: [
        { drug: 'fentanylPatch', dose: 12, dosesPerDay: 3 },
        { drug: 'oxycodone', dose: 5, dosesPerDay: 4 },
      ],
    },
    66,
  ],
  ['rehydration-child', {}, 900],
])('%s of %j is %d', (name, changes, value) => expect(run(name, changes).value).toBeCloseTo(value, 1));

it.each([
  ['gentamicin-adult', {}, '229 mg to 286 mg IV, as the first dose'],
  ['gentamicin-adult', { ageYears: 61, weightKg: 150, weightBasis: 'actual' }, '400 mg IV, as the first dose'],
  ['gentamicin-adult', { severeSepsis: true, creatinineUmolL: null }, '400 mg IV, as the first dose'],
  ['gentamicin-child', { ageYears: 9, weightKg: 50 }, '320 mg IV, as the first dose'],
  ['vancomycin-adult', { weightKg: 76 }, '2,000 mg IV over 3.5 hours'],
  ['vancomycin-adult', { weightKg: 96 }, '2,250 mg IV over 4 hours'],
  ['vancomycin-adult', { weightKg: 180 }, '3,000 mg IV over 5 hours'],
  ['vancomycin-child', {}, '270 mg IV every 6 hours, over 1 hour'],
  ['vancomycin-child', { ageYears: 16, weightKg: 80 }, '900 mg IV every 6 hours, over 1.5 hours'],
  ['scabies', { weightKg: 15 }, 'No ivermectin at 15 kg or less'],
  ['scabies', { pregnant: true }, 'No ivermectin in pregnancy'],
  ['scabies', { weightKg: 50.5 }, '9 mg by mouth (3 tablets)'],
  ['scabies', { weightKg: 90 }, '18 mg by mouth (6 tablets)'],
])('%s of %j shows "%s"', (name, changes, shown) => expect(run(name, changes).shown).toBe(shown));

it.each([
  ['cockcroft-gault', { ageYears: 17 }, 'use Schwartz'],
  ['cockcroft-gault', { heightCm: null }, 'Enter the height'],
  ['cockcroft-gault', { creatinineUmolL: 1.1 }, 'mg/dL'],
  ['bmi', { heightCm: 1.8 }, 'metres'],
  ['gentamicin-child', { weightKg: 3400 }, 'grams'],
  ['gentamicin-child', { ageYears: 0.02 }, 'neonatal'],
  ['vancomycin-adult', { haemodialysis: true }, "renal unit's protocol"],
  ['smart-cop', { spo2Percent: null }, 'Enter SpO₂'],
  ['vancomycin-adult', { recentVancomycin: true }, 'No load is advised'],
  ['vancomycin-two-level', { secondMgL: 31 }, 'lower than the first'],
  ['oral-morphine-equivalent', { opioids: [{ drug: 'methadone', dose: 10, dosesPerDay: 1 }] }, 'no factor'],
  ['oral-morphine-equivalent', { opioids: [{ drug: 'fentanylInjection', dose: 0.05, dosesPerDay: 6 }] }, 'not mg'],
])('%s refuses %j', (name, changes, cause) => expect(() => run(name, changes)).toThrow(cause));

it.each([
  ['cockcroft-gault', { creatinineUmolL: 59 }, 'the floor'],
  ['cockcroft-gault', { heightCm: 65 }, 'inches'],
  ['gentamicin-adult', { creatinineUmolL: 400 }, 'under 20 mL/min'],
  ['gentamicin-child', { ageYears: 1, weightKg: 22, heightCm: null }, 'unusual at this age'],
])('%s queries %j', (name, changes, cause) => expect(run(name, changes).warnings.join()).toContain(cause));

it('never shows a clearance as meeting a limit that it misses', () => {
  // (140 − 80) × 60 ÷ (0.814 × 224) = 19.74
  const patient = { ageYears: 80, sex: 'male', weightKg: 60, heightCm: 175, creatinineUmolL: 224 };
  expect(run('cockcroft-gault', patient).shown).toBe('19.7 mL/min');
  expect(JSON.stringify(run('gentamicin-adult', patient).details)).toContain('"19 mL/min"');
});

it('invents no REWS chart', () => expect(() => calculate('rews', ordinaryInputs('rews'))).toThrow('has not entered'));

it('assumes nothing that a chart lacks', () => {
  const known = { creatinineUmolL: 100, ageYears: 60, sex: 'female', weightKg: 70, heightCm: null };
  expect(kidneyFunctionOf(known)).toMatchObject({ clearanceMlMin: null, egfr: expect.closeTo(53, 1) });
  expect(kidneyFunctionOf({ ...known, ageYears: 8, heightCm: 125 }).egfr).toBeCloseTo(45.6, 1);
  expect(kidneyFunctionOf({ ...known, sex: 'other' }).egfr).toBeNull();
});

const CAPS_MG = { 'gentamicin-adult': 640, 'gentamicin-child': 640, 'vancomycin-adult': 3000, 'vancomycin-child': 900 };

it.each(CALCULATORS.map((each) => [each.name, each]))(
  '%s refuses, or gives a sound result, whatever it is given',
  (name, { fields }) => {
    const ordinary = ordinaryInputs(name);
    const numbers = Object.entries(fields).filter(([, field]) => field.kind === 'number' && !field.isOptional);
    const anyIn = ({ schema }) => fc.double({ min: schema.minValue, max: schema.maxValue, noNaN: true });
    const changes = fc.record(Object.fromEntries(numbers.map(([field, each]) => [field, anyIn(each)])), {
      requiredKeys: [],
    });
    expect(run(name, ordinary).shown).toMatch(/\d/);
    fc.assert(
      fc.property(changes, (changed) => {
        try {
          const result = run(name, changed);
          expect(JSON.stringify(result)).not.toMatch(/NaN|Infinity|∞|undefined/);
          expect(result.value).toBeLessThanOrEqual(CAPS_MG[name] ?? Number.MAX_VALUE);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }),
      { seed: 6, numRuns: 200 },
    );
  },
);

it('writes a result for the record with every input, and nothing that was left blank', () => {
  const written = (name, changes) => {
    const calculator = CALCULATORS.find((each) => each.name === name);
    const input = calculator.input.parse({ ...ordinaryInputs(name), ...changes });
    return formatCalculation(calculator, input, calculator.run(input, { rewsChart: REWS_CHART }));
  };
  const opioids = [{ drug: 'fentanylPatch', dose: 12.5 }];
  expect(written('oral-morphine-equivalent', { opioids }).split('\n  ')).toEqual([
    'Oral morphine equivalent: 37.5 mg/day',
    'From: Factors: ANZCA 2021; Opioid (Drug: Fentanyl patch (microgram/h), Dose: 12.5)',
    'Counted: Fentanyl patch: 12.5 microgram/h × 3 = 37.5 mg',
    'Caution: This compares exposure. It is not a safe dose for switching from one opioid to another.',
  ]);
  expect(written('gentamicin-adult', { severeSepsis: true })).toMatch(/; Severe sepsis or septic shock\n/);
  expect(written('padua', { factors: ['trauma'] })).toMatch(/From: .*trauma/i);
  for (const { name } of CALCULATORS) expect(written(name)).not.toMatch(/undefined|null|NaN|object/);
});
