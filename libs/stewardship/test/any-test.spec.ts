import { TESTS } from '#patients/contract';
import { resultsToRead } from '#stewardship/domain';
import { verdictOf } from './bedside.js';
import { factsOf } from './cases.js';

it('knows each recognised test by its own name', () => {
  const names = Object.values(TESTS).map(({ name }) => name);
  expect(resultsToRead(names)).toEqual({ tests: Object.keys(TESTS), named: [] });
});

it.each([
  ['Serum sodium', 121, 'Sodium 121 mmol/L on 5 Feb'],
  ['SODIUM', 140, ''],
  ['Urine sodium', 12, '? No Sodium result in the last 48 hours'],
])("reads %s of %d in a service's own rule", (test, value, said) => {
  const conditions = [{ kind: 'result', test: 'other', name: 'Sodium', is: 'below', value: 125 }];
  const rule = { id: 'own', drugClass: 'general', title: 'Low', conditions, reason: 'other', weight: 40, isOn: true };
  const facts = factsOf({ patient: { ageYears: 60 }, results: [{ test, value, unit: 'mmol/L', hoursAgo: 2 }] });
  expect(verdictOf('general', 'own', facts, { settings: { tuned: [], ownRules: [rule] } })).toBe(said);
});
