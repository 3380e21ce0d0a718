import { formatEsaDose, formatReading, formatTrigger } from './words.js';

const [ALERT, MESSAGE, START] = [{ kind: 'alert' }, { kind: 'message' }, { kind: 'start', pointId: 'b' }];
const repeating = { kind: 'repeating', everyDays: 1, times: ['08:00', '20:00'], startsOn: '2027-02-03', endsOn: null };

it.each([
  [{ kind: 'at', day: '2027-02-03', time: '09:00' }, MESSAGE, 'On 3 Feb 2027 at 09:00, message the patient'],
  [repeating, MESSAGE, 'Every day at 08:00, 20:00 from 3 Feb 2027, message the patient'],
  [
    { ...repeating, everyDays: 14, endsOn: '2027-03-03' },
    ALERT,
    'Every 14 days at 08:00, 20:00 from 3 Feb 2027 to 3 Mar 2027, alert the team',
  ],
  [{ kind: 'after', pointId: 'a', hours: 1 }, START, '1 hour after "A" is done, start "B"'],
  [
    { kind: 'threshold', measure: 'bloodGlucoseTest', direction: 'below', value: 3.5 },
    ALERT,
    expect.stringMatching(/glucose.* below 3.5 mmol\/L: alert the team$/i),
  ],
  [{ kind: 'missed' }, ALERT, 'When it is missed, alert the team'],
])('says when %j does %j', (when, action, said) =>
  expect(formatTrigger({ when, action }, (id) => id.toUpperCase())).toEqual(said),
);

it.each([
  [{ measure: 'covidTest', value: true }, / positive$/],
  [{ measure: 'covidTest', value: false }, / negative$/],
  [{ measure: 'bloodGlucoseTest', value: 2.2, comparator: '<' }, / <2\.2 mmol\/L$/],
  [{ measure: 'bloodGlucoseTest', value: 12, comparator: null }, / 12 mmol\/L$/],
])('gives the reading %j', (reading, said) => expect(formatReading(reading)).toMatch(said));

it("gives a dose's route in a patient's words", () => {
  const dose = { drug: 'Epoetin alfa', dose: 4000, unit: 'units' };
  expect(['SC', 'IV'].map((route) => formatEsaDose({ ...dose, route }))).toEqual([
    'Epoetin alfa 4,000 units under the skin',
    'Epoetin alfa 4,000 units into a vein',
  ]);
});
