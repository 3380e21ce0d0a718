import { doseLineOf } from '#pathways/contract';
import { formatWorked, workDose } from '#pathways/domain';
import { patientContext } from './patient-context';

const [EARLIER, TYPED, LATER] = ['01', '02', '03'].map((day) => `2027-02-${day}T00:00:00.000Z`);
const timeless = (value) => ({ value, at: null, isOld: false });
const dated = (value, isOld = false, at = EARLIER) => ({ value, at, isOld });
const typed = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value, at: TYPED }]));

const gentamicin = doseLineOf('gentamicin', { dose: 5, perKgOf: 'actual', maxDose: 480, minClearance: 30 });
const chart = {
  ageYears: timeless(80),
  sex: timeless('female'),
  weightKg: dated(60),
  heightCm: dated(170),
  creatinineUmolL: dated(105),
};
const advised = (charted, corrections = {}) =>
  formatWorked(gentamicin, patientContext(charted, typed(corrections)).known);

it('checks the kidneys on the weight that the dose uses', () => {
  expect(advised(chart)).toContain('300 mg');
  expect(advised(chart, { weightKg: 40 })).toMatch(/WITHHELD \(Kidney function \(23 mL/);
  expect(advised({ ...chart, heightCm: undefined }, { weightKg: 40 })).toMatch(/WITHHELD .*\(23 mL/);
});

it('uses a creatinine that was typed, until the chart has a later one', () => {
  expect(advised(chart, { creatinineUmolL: 300 })).toContain('WITHHELD');
  expect(advised({ ...chart, creatinineUmolL: dated(80, false, LATER) }, { creatinineUmolL: 300 })).toContain('300 mg');
});

it('withholds on a poor creatinine that is old or was cleared, and not once a better one is typed', () => {
  const old = { ...chart, creatinineUmolL: dated(300, true) };
  expect(advised(old)).toMatch(/WITHHELD .*last result, which is old/);
  expect(advised({ ...chart, creatinineUmolL: dated(300) }, { creatinineUmolL: null })).toContain('WITHHELD');
  expect(advised(old, { creatinineUmolL: 80 })).toContain('300 mg');
});

it('counts dialysis that was ticked in a calculator', () =>
  expect(advised(chart, { haemodialysis: true })).toContain('WITHHELD'));

it('gives no vancomycin by vein to a patient who has it already', () => {
  const { known } = patientContext({ ...chart, recentVancomycin: timeless(true) }, {});
  const line = doseLineOf('Vancomycin', { dose: 25, perKgOf: 'actual', maxDose: 3000 });
  expect(workDose(line, known)).toMatchObject({ amount: null, note: expect.stringContaining('by levels') });
  expect(workDose(doseLineOf('vancomycin', { dose: 125, route: 'PO' }), known).amount).toBe('125 mg');
});

it('says what was corrected, and when', () =>
  expect(patientContext(chart, typed({ weightKg: 40, heightCm: null })).corrected).toEqual([
    { words: 'Weight: 40 kg', at: TYPED, was: 60 },
  ]));
