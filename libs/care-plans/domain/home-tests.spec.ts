import { STANDARD_ADVICE, adviceOn, crosses, problemWith, readTyped } from './home-tests.js';

it.each([
  ['above', 60, null, false],
  ['above', 60, '>', true],
  ['above', 60.1, null, true],
  ['above', 59, '>', false],
  ['below', 60, null, false],
  ['below', 60, '<', true],
  ['below', 59.9, null, true],
  ['below', 61, '<', false],
  ['below', true, null, false],
])('a threshold %s 60 is crossed by %s (%s): %s', (direction, value, comparator, isCrossed) => {
  const when = { kind: 'threshold', measure: 'egfr', direction, value: 60 };
  expect(crosses(when, { measure: 'egfr', value, comparator })).toBe(isCrossed);
  expect(crosses(when, { measure: 'crp', value, comparator })).toBe(false);
});

it('reads only what is plainly a number', () =>
  expect([' 5,6 ', '5.6', '450', '1,000', '5 6', 'HI', '-4', ''].map(readTyped)).toEqual([
    5.6,
    5.6,
    450,
    NaN,
    NaN,
    NaN,
    NaN,
    NaN,
  ]));

it.each([
  ['bloodGlucoseTest', 5.6, true],
  ['bloodGlucoseTest', 180, false],
  ['bloodGlucoseTest', NaN, false],
  ['bloodGlucoseTest', true, false],
  ['covidTest', false, true],
  ['covidTest', 1, false],
])('%s can be %s: %s', (test, value, fits) => expect(problemWith({ test }, value) === undefined).toBe(fits));

const glucose = { test: 'bloodGlucoseTest', low: 4, high: 15, advice: 'Take extra insulin' };

it.each([
  [glucose, 3.9, STANDARD_ADVICE.glucoseLow],
  [glucose, 4, null],
  [glucose, 15, null],
  [glucose, 15.1, 'Take extra insulin'],
  [{ ...glucose, advice: null }, 15.1, STANDARD_ADVICE.glucoseHigh],
  [{ test: 'peakFlowMeter', low: 300 }, 299, STANDARD_ADVICE.peakFlow],
  [{ test: 'peakFlowMeter' }, 100, null],
  [{ test: 'pregnancyTest' }, true, STANDARD_ADVICE.pregnancy],
  [{ test: 'covidTest' }, false, null],
])('the advice for %j at %s', (point, value, advice) => expect(adviceOn(point, value)).toBe(advice));
