import { keyOfResult, kidneyFunctionAt, readResult } from '#patients/domain';

const read = (testText, amount, unitText) => readResult({ testText, loinc: null, amount, unitText });

it.each([
  ['Serum creatinine', '1.5', 'mg/dL', 'creatinine', 132.6],
  ['Creatinine', '90', 'µmol/L', 'creatinine', 90],
  ['Creatinine', '90', 'micromol/L', 'creatinine', 90],
  ['White Blood Cells', '12', 'K/uL', 'wcc', 12],
  ['Platelets', '210000', '{cells}/uL', 'platelets', 210],
  ['Platelets', '250', 'x10^9/L', 'platelets', 250],
  ['Albumin', '3.4', 'g/dL', 'albumin', 34],
  ['C-Reactive Protein', '5', 'mg/dL', 'crp', 50],
  ['Temp', '98.6', '°F', 'temperature', 37],
  ['Systolic blood pressure', '120', 'mm[Hg]', 'systolicPressure', 120],
  ['Weight', '3400', 'g', 'weight', 3.4],
  ['K', '5.9', 'mEq/L', 'potassium', 5.9],
  ['Creatine Kinase (CK)', '2400', 'IU/L', 'ck', 2400],
  ['CK-MB', '24', 'IU/L', null, 24],
  ['Alanine Aminotransferase (ALT)', '2', 'µkat/L', 'alt', 120],
  ['QTc interval', '0.52', 's', 'qtc', 520],
  ['β-hCG', '900', 'mIU/mL', 'hcg', 900],
  ['Vancomycin level (trough)', '18', 'mg/L', 'vancomycin', 18],
  ['Urine potassium', '40', 'mmol/L', null, 40],
  ['Urine creatinine', '9', 'mmol/L', null, 9],
  ['Neutrophils', '70', '%', null, 70],
  ['Creatinine', '1.2', null, null, 1.2],
])('reads %s %s %s as %s %d', (name, amount, unit, test, value) =>
  expect(read(name, amount, unit)).toMatchObject({ test, value }),
);

it.each([
  ['Creatinine', null, 'UR', null, 'Creatinine (Urine)'],
  ['Creatinine', '2160-0', 'Drain fluid', null, 'Creatinine (Drain fluid)'],
  ['Peritoneal creatinine', '2160-0', undefined, null, 'Peritoneal creatinine'],
  ['Creatinine', '12190-5', undefined, null, 'Creatinine (LOINC 12190-5)'],
  ['Creatinine', '99999-9', 'SER', 'creatinine', 'Creatinine'],
  ['Creatinine', null, 'Gold top', 'creatinine', 'Creatinine'],
  ['Serum creatinine', null, '24 hour urine', 'creatinine', 'Creatinine'],
])('reads %s, coded %s, of %s, as the test %s named %s', (testText, loinc, specimen, test, name) => {
  const result = { testText, loinc, specimen, amount: '850', unitText: 'umol/L' };
  expect(readResult(result)).toMatchObject({ test, name });
  expect(keyOfResult(result) === keyOfResult({ testText: 'Creatinine', loinc: null })).toBe(test !== null);
});

it('takes no white cells in cerebrospinal fluid for a blood count', () =>
  expect(
    readResult({ testText: 'White blood cells', loinc: null, specimen: 'CSF', amount: '900', unitText: '10*6/L' }),
  ).toMatchObject({ test: null, value: 900 }));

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
