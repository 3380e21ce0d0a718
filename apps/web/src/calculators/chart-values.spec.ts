import { chartValues, currentValues } from './chart-values.js';

const NOW = '2027-02-03T04:00:00.000Z';
const ago = (hours) => new Date(Date.parse(NOW) - hours * 3_600_000).toISOString();

function filled(birthDate, hours) {
  const chart = {
    patient: { birthDate, sex: 'other' },
    birth: { gestationDays: 30 * 7 + 6 },
    weightsKg: [{ value: 3, at: ago(hours) }],
    heightsCm: [],
    results: [{ test: 'creatinine', value: 80, comparator: null, taken: { at: ago(hours) } }],
  };
  return currentValues(chartValues(chart, NOW, 'Australia/Perth'), ['ageYears', 'sex', 'weightKg', 'creatinineUmolL']);
}

it.each([
  ['2009-02-03', 48, { ageYears: 18, weightKg: 3, creatinineUmolL: 80 }],
  ['2009-02-04', 49, { ageYears: 17, weightKg: 3 }],
  [null, 30 * 24 + 1, {}],
  ['2027-02-03', 24, { ageYears: 0, weightKg: 3, creatinineUmolL: 80 }],
  ['2027-01-31', 25, { ageYears: 0.008, creatinineUmolL: 80 }],
])('for someone born on %s, measured %d hours ago, fills in %j', (birthDate, hours, values) => {
  expect(filled(birthDate, hours)).toEqual(values);
});

it.each([
  [{ value: null, comparator: null }, 400],
  [{ value: 1500, comparator: '>' }, 1500],
])('keeps poor kidneys in sight after the creatinine %j', (last, value) => {
  const results = [
    { test: 'creatinine', value: 400, comparator: null, taken: { at: ago(5) } },
    { test: 'creatinine', ...last, taken: { at: ago(1) } },
  ];
  const chart = { patient: { birthDate: '1950-01-01' }, birth: {}, weightsKg: [], heightsCm: [], results };
  expect(chartValues(chart, NOW, 'UTC').creatinineUmolL).toMatchObject({ value, isOld: true });
});
