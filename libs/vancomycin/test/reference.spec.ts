import { hasReferenceData, readReferenceJson } from '#testing/reference';
import { fitVancomycin } from '#vancomycin/contract';
import { fitOneModel, steadyStateMgL } from '#vancomycin/domain';

const casesOf = (file) => readReferenceJson(`calculators/${file}.json`).cases;

/** Every number in `expected`, with its path, beside ours. */
const pairs = (expected, actual, path = '') =>
  typeof expected === 'number'
    ? [{ path, expected, actual }]
    : Object.entries(expected).flatMap(([name, each]) => pairs(each, actual?.[name], `${path}.${name}`));

(hasReferenceData ? describe : describe.skip)('independent results', () => {
  it.each(['vancomycin-map', 'vancomycin-peers'])('of %s are matched within 0.5%%', (file) => {
    const cases = casesOf(file);
    const misses = cases.flatMap(({ id, inputs, expected, tolerance }) =>
      pairs(expected, fitOneModel(fitVancomycin.input.parse(inputs)), id).filter(
        (pair) => !(Math.abs(pair.actual / pair.expected - 1) <= Math.min(0.005, tolerance.relative)),
      ),
    );
    expect(cases.length).toBeGreaterThan(40);
    expect(misses).toEqual([]);
  });

  it('at steady state are matched', () => {
    const cases = casesOf('clinpk').filter(({ calculator }) => calculator.endsWith('steady-state'));
    expect(cases).toHaveLength(2);
    for (const { inputs, expected, tolerance } of cases) {
      const parameters = { qLH: 0, v2L: 0, v1L: inputs.volumeL, ...inputs };
      const errors = inputs.timesH.map(
        (hours, i) => steadyStateMgL(parameters, { ...inputs, mg: inputs.doseMg }, hours) - expected.value[i],
      );
      expect(Math.max(...errors.map(Math.abs))).toBeLessThanOrEqual(tolerance.absolute);
    }
  });
});
