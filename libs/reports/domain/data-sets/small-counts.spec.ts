import { namedAmong } from './small-counts.js';

it.each([
  [{}, []],
  [{ a: 4 }, []],
  [{ a: 5 }, ['a']],
  [{ a: 9, b: 5 }, ['a', 'b']],
  [{ a: 9, b: 1 }, []],
  [{ a: 9, b: 5, c: 1 }, ['a']],
  [{ a: 9, b: 5, c: 4, d: 1 }, ['a', 'b']],
])('of %j, names %j', (counts, named) => {
  expect([...namedAmong(new Map(Object.entries(counts)))]).toEqual(named);
});
