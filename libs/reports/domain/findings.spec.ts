import { controlChart } from './engine/index.js';
import { findingsOf } from './findings.js';
import { formatFraction, formatValue } from './wording.js';

const measure = { id: 'uptake', label: 'Uptake', unit: '%', decimals: 1, how: '', outOf: 'answered' };
const figureOf = (value) => ({ value, numerator: null, denominator: null });

function findingsFor(values) {
  const { limits, signals } = controlChart(values, true);
  const groups = values.map((value, index) => ({
    labels: [`month ${index + 1}`],
    figures: [figureOf(value)],
    signal: signals.get(index),
  }));
  return findingsOf({ headlines: [], sections: [{ measures: [measure], groups, limits }] }, []);
}

it('says what left its control limits', () => {
  // The mean is 54, and the mean moving range is 47 / 9.
  expect(findingsFor([50, 51, 50, 51, 50, 51, 50, 51, 49, 87])).toEqual([
    'Uptake was 87% for month 10, above its upper control limit of 67.9%.',
    'Uptake stayed below its mean of 54% from month 1 to month 9, which is a sustained shift.',
  ]);
  expect(findingsFor([50, 52, 50, 52, 50, 52, 50, 52])).toEqual([]);
});

it('says what missed its target, and what has no figure', () => {
  const against = (value, bound) =>
    findingsOf({ headlines: [{ measure, now: figureOf(value) }], sections: [] }, [
      { measure: 'uptake', bound, value: 80 },
    ]);
  expect([against(80, 'atLeast'), against(80, 'atMost'), against(79, 'atLeast'), against(null, 'atLeast')]).toEqual([
    [],
    [],
    ['Uptake was 79%, which misses the target of at least 80%.'],
    ['Uptake has no figure to set against its target of at least 80%.'],
  ]);
});

it('writes parts that give their figure again, and a loss with its sign first', () => {
  expect([2, 1.5, 5 / 3].map((numerator) => formatFraction({ numerator, denominator: 19 }))).toEqual([
    '(2/19)',
    '(1.5/19)',
    '(1.67/19)',
  ]);
  expect([59, -59].map((value) => formatValue({ value }, { unit: 'dollars', decimals: 0 }))).toEqual(['$59', '-$59']);
});
