import fc from 'fast-check';
import { dayOf, instantAt } from '#kernel';
import { WallClock, controlChart, periodBefore, stepsOf, wilson } from './index.js';

it('tells the same day as the calendar library, through daylight saving and odd offsets', () => {
  const zones = ['Australia/Perth', 'Australia/Sydney', 'Australia/Lord_Howe', 'America/St_Johns'];
  const clocks = zones.map((zone) => [zone, new WallClock(zone)]);
  const around = (day) => fc.integer({ min: Date.parse(day) - 2e8, max: Date.parse(day) + 2e8 });
  const instants = fc.oneof(...['2025-10-05', '2025-04-06', '2025-03-09', '1969-12-31'].map(around));
  fc.assert(
    fc.property(
      fc.constantFrom(...clocks),
      instants,
      ([zone, clock], ms) => clock.day(ms) === dayOf(instantAt(ms), zone),
    ),
    { seed: 7, numRuns: 1000 },
  );
  const sydney = new WallClock('Australia/Sydney');
  expect(['2025-10-04T15:59Z', '2025-10-04T16:00Z'].map((at) => sydney.hour(Date.parse(at)))).toEqual([1, 3]);
});

it.each([
  ['2025-03-01', '2025-03-31', '2025-02-01', '2025-02-28'],
  ['2024-11-01', '2025-01-31', '2024-08-01', '2024-10-31'],
  ['2025-03-10', '2025-03-16', '2025-03-03', '2025-03-09'],
  ['2025-03-01', '2025-03-01', '2025-02-28', '2025-02-28'],
])('compares %s to %s with %s to %s', (from, to, earlierFrom, earlierTo) => {
  expect(periodBefore({ from, to })).toEqual({ from: earlierFrom, to: earlierTo });
});

it('steps by weeks from Sunday and by months, and knows a part from a whole', () => {
  const steps = (from, to, grain) => stepsOf({ from, to }, grain).map(({ start, whole }) => `${start} ${whole}`);
  expect(steps('2025-03-01', '2025-03-09', 'week')).toEqual([
    '2025-02-23 false',
    '2025-03-02 true',
    '2025-03-09 false',
  ]);
  expect(steps('2024-01-01', '2024-03-30', 'month')).toEqual([
    '2024-01-01 true',
    '2024-02-01 true',
    '2024-03-01 false',
  ]);
});

// Newcombe, Stat Med 1998;17:857, table II, method 3.
it.each([
  [81, 263, 25.53, 36.62],
  [15, 148, 6.24, 16.05],
  [0, 20, 0, 16.11],
  [1, 29, 0.61, 17.18],
])('gives the Wilson interval of %i in %i', (hits, tries, low, high) => {
  expect(wilson(hits, tries)).toEqual([expect.closeTo(low, 2), expect.closeTo(high, 2)]);
});

describe('a control chart', () => {
  const alternating = (count, low) => Array.from({ length: count }, (_, index) => low + (index % 2) * 2);
  const signalled = (values) => [...controlChart(values, false).signals.keys()].sort((a, b) => a - b);

  it('sets its limits by the moving range, within what a percentage can be', () => {
    expect(controlChart(alternating(8, 10), false).limits).toEqual({
      centre: 11,
      lower: expect.closeTo(5.68),
      upper: expect.closeTo(16.32),
    });
    expect(controlChart(alternating(8, 98), true).limits.upper).toBe(100);
    expect(controlChart([...alternating(7, 10), null], false).limits).toBeUndefined();
  });

  it('marks a spike and a run of eight, but not noise, a run of seven or a flat line', () => {
    expect(
      signalled([...alternating(12, 10), 30, 10, 12].map((value, index) => (index % 2 ? value + 1 : value))),
    ).toEqual([12]);
    expect(signalled([...alternating(12, 10), 10, ...Array(4).fill(12), null, ...Array(4).fill(12)])).toEqual([
      13, 14, 15, 16, 18, 19, 20, 21,
    ]);
    expect(signalled([...alternating(12, 10), 10, ...Array(7).fill(12)])).toEqual([]);
    expect(signalled(Array(12).fill(0.1))).toEqual([]);
  });
});
