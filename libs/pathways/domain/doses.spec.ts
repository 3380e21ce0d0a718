import { doseLineOf, tableCell, tableOf } from '#pathways/contract';
import { part, say, treat } from '#pathways/domain/templates';
import { contentOf } from '#testing/pathways';
import { formatWorked, groupAt, kidneyCaution, withoutDoses, wordsOf, workDose } from './index.js';

const byWeight = doseLineOf('ceftriaxone', { dose: 80, perKgOf: 'actual', maxDose: 4000 });
const byIdeal = doseLineOf('gentamicin', { dose: 7, perKgOf: 'ideal', maxDose: 640 });
const renal = doseLineOf('enoxaparin', { dose: 40, minClearance: 30 });
const band = (underMlMin, dose) => ({ underMlMin, dose, frequency: '12-hourly' });
const banded = doseLineOf('meropenem', { dose: 1000, forKidneys: [band(50, 750), band(26, 500)] });

it('records the frequency of the band that applies', () =>
  expect(formatWorked(banded, { clearance: 20 })).toMatch(/^meropenem 500 mg IV 12-hourly \(Adjusted for .* 20 mL/));

it('names a full first dose, and says that a course cut to one dose goes on', () => {
  expect(formatWorked({ ...banded, isFirstDoseFull: true }, { clearance: 20 })).toContain('Give 1,000 mg as the first');
  const once = { ...banded, forKidneys: [{ underMlMin: 10, dose: 1000, frequency: 'stat' }] };
  expect(formatWorked(once, { clearance: 5 })).toMatch(/IV stat .*about later doses/);
});

it.each([
  [byWeight, { weightKg: 12.5 }, '1,000 mg'],
  [byWeight, { weightKg: 3.33 }, '266 mg'],
  [byWeight, { weightKg: 62 }, '4,000 mg'],
  [byWeight, {}, null],
  [byIdeal, { weightKg: 120, heightCm: 172, sex: 'male' }, '476 mg'],
  [byIdeal, { weightKg: 50, heightCm: 172, sex: 'male' }, '350 mg'],
  [byIdeal, { weightKg: 120 }, null],
  [renal, { clearance: 30 }, '40 mg'],
  [renal, { clearance: 29.9 }, null],
  [renal, { oldClearance: 12.6 }, null],
  [banded, { clearance: 50 }, '1,000 mg'],
  [banded, { clearance: 49 }, '750 mg'],
  [banded, { oldClearance: 20 }, '500 mg'],
  [doseLineOf('fentanyl', { dose: 0.5, unit: 'mcg' }), {}, '0.5 microgram'],
  [doseLineOf('heparin', { dose: 5000, unit: 'IU' }), {}, '5,000 units'],
  [doseLineOf('doxycycline'), { weightKg: 70 }, null],
])('works out dose %#', (line, patient, amount) => expect(workDose(line, patient).amount).toBe(amount));

it('writes the rule in the record until there is a weight, and never a dose that was withheld', () => {
  expect(formatWorked(byWeight, {})).toBe('ceftriaxone 80 mg/kg (at most 4,000 mg) IV 24-hourly');
  expect(formatWorked(renal, { clearance: 12 })).not.toContain('40');
  for (const dose of [40, null]) {
    expect(formatWorked({ ...renal, dose }, { clearance: 12 })).toMatch(/^enoxaparin WITHHELD \(Kidney function \(12 /);
  }
});

it.each([
  [renal, { oldClearance: 52.6 }, false, /^Check first .* 30 mL\/min\. It was 52 mL\/min, but that result is old/],
  [byWeight, { oldClearance: 12.6 }, true, /must be checked\. It was 12 mL/],
  [byWeight, {}, true, /must be checked\.$/],
  [byWeight, { clearance: 18.2 }, true, /which is 18 mL/],
  [byWeight, { clearance: 18.2 }, false, /^$/],
])('cautions about the kidneys %#', (line, patient, isRenal, words) =>
  expect(kidneyCaution(line, patient, isRenal) ?? '').toMatch(words),
);

it('counts 28 days as a neonate and 18 years as an adult', () =>
  expect([groupAt(28, 0.07), groupAt(29, 0.08), groupAt(6500, 17), groupAt(6575, 18)]).toEqual([
    'neonate',
    'child',
    'child',
    'adult',
  ]));

it('takes every dose out of an old copy, and leaves thresholds', () => {
  const table = part('Table', { tableSettings: tableOf('', [[tableCell('Dose (mg)')], [tableCell('750')]]) });
  const text = say('InfoBox', 'Give 1,500 mg or 20 to 35 mg/kg if lactate is over 2 mmol/L. Then 250-500mg.');
  const [{ widgets }] = withoutDoses(contentOf({ a: ['A', treat('', [byWeight]), text, table] })).pages;
  expect(widgets.map(wordsOf)).toEqual([
    'ceftriaxone (no dose given) IV 24-hourly',
    'Give [dose withheld] or [dose withheld]/kg if lactate is over 2 mmol/L. Then [dose withheld].',
    'Dose (mg)\n…',
  ]);
});
