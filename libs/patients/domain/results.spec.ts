import { kidneyFunctionAt, readResult } from '#patients/domain';

const read = (testText, amount, unitText) => readResult({ testText, loinc: null, amount, unitText });

it.each([
  ['Serum creatinine', '1.5', 'mg/dL', 'creatinine', 132.6],
  ['Creatinine', '90', 'µmol/L', 'creatinine', 90],
  ['Creatinine', '90', 'micromol/L', 'creatinine', 90],
  ['White Blood Cells', '12', 'K/uL', 'wcc', 12],
  ['Platelets', '250', 'x10^9/L', 'platelets', 250],
  ['Albumin', '3.4', 'g/dL', 'albumin', 34],
  ['C-Reactive Protein', '5', 'mg/dL', 'crp', 50],
  ['Temp', '98.6', '°F', 'temperature', 37],
  ['Systolic blood pressure', '120', 'mm[Hg]', 'systolicPressure', 120],
  ['Weight', '3400', 'g', 'weight', 3.4],
  ['Urine creatinine', '9', 'mmol/L', null, 9],
  ['Neutrophils', '70', '%', null, 70],
  ['Creatinine', '1.2', null, null, 1.2],
])('reads %s %s %s as %s %d', (name, amount, unit, test, value) =>
  expect(read(name, amount, unit)).toMatchObject({ test, value }),
);

it('works out kidney function for the age and weight of the day, and not from an old weight', () => {
  const at = (day) => ({ at: `${day}T00:00:00.000Z`, hasTime: true });
  const patient = {
    birthDate: '1960-06-01',
    sex: 'female',
    weightsKg: [{ value: 50, ...at('2021-05-20') }],
    heightsCm: [{ value: 170, ...at('2010-01-01') }],
  };
  const on = (day) => kidneyFunctionAt({ ...read('Creatinine', '100', 'umol/L'), taken: at(day) }, patient, 'UTC');
  expect(on('2021-05-31').egfr).toBeCloseTo(53.0, 1);
  expect(on('2021-05-31').clearanceMlMin).toBeCloseTo((80 * 50 * 0.85) / 81.4);
  expect(on('2021-08-01').clearanceMlMin).toBeNull();
});
