import { formatFraction } from './wording.js';

it.each([
  [2, 19, '(2/19)'],
  [1.5, 19, '(1.5/19)'],
  [1.6667, 19, '(1.67/19)'],
  [0.125, 19, '(0.125/19)'],
  [null, 19, '(n = 19)'],
])('shows enough of %s over %s to work the figure out again', (numerator, denominator, shown) =>
  expect(formatFraction({ value: null, numerator, denominator })).toBe(shown),
);
