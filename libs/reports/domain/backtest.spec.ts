import { beginDay, resultOf, tallyRow } from './backtest.js';

const FLAG = { rule: 'reviewDue', drug: 'cefazolin', weight: 35 };
const at = (dayAndHour) => `2027-08-${dayAndHour}:00:00.000Z`;

// With the change the flag stands on the 3rd, and on the 6th it stands both ways.
it.each([
  ['an admission whose time is corrected', '02T07', { gained: 0, sooner: 1 }],
  ['a readmission', '05T07', { gained: 1, sooner: 0 }],
])('tells %s', (_, laterStart, expected) => {
  const tally = { days: [], sightings: {} };
  const read = (when, start, without) =>
    tallyRow(tally, beginDay(tally, at(when)), { patientId: 'A', startAt: at(start) }, { with: [FLAG], without });
  read('03T12', '02T00', []);
  read('06T12', laterStart, [FLAG]);
  const { gained, sooner } = resultOf(tally);
  expect({ gained: gained.patients, sooner: sooner.patients }).toEqual(expected);
});
