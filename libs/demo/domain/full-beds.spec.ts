import { BEDS, fullBeds, staysBeginningOn } from '#demo/domain';
import { DAY_MS } from '#kernel';
import { CASES } from './cases.js';

const firstStartMs = Date.parse('2027-02-03T05:00:00Z');
const days = Array.from({ length: 80 }, (_, index) => Math.floor(firstStartMs / DAY_MS) - 20 + index);
const inFullBeds = fullBeds(firstStartMs, 2);
const stays = days.flatMap((day) => [...staysBeginningOn(day, 2), ...inFullBeds(day)]);
const inpatientsAfter = (days) =>
  stays.filter(
    ({ admittedMs, leavesMs }) => admittedMs < firstStartMs + days * DAY_MS && leavesMs > firstStartMs + days * DAY_MS,
  );

it.each([0, 1.3, 9, 50])('has 300 beds nearly full %s days after the first start, with one patient in each', (days) => {
  const inpatients = inpatientsAfter(days).map(({ entry }) => entry);
  expect(BEDS).toHaveLength(300);
  expect(inpatients.length).toBeGreaterThan(260);
  expect(new Set(inpatients.map(({ placement: { ward, bed } }) => `${ward} ${bed}`)).size).toBe(inpatients.length);
  expect(new Set(inpatients.map(({ number }) => number)).size).toBe(inpatients.length);
});

it('has every scripted case in a bed at the first start', () =>
  expect(new Set(inpatientsAfter(0).flatMap(({ script }) => script ?? []))).toEqual(new Set(CASES)));
