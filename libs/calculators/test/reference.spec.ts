import { hasReferenceData, readReferenceJson } from '#testing/reference';
import { calculate } from './calculate.js';

const cases = hasReferenceData
  ? ['clinpk', 'medcalc-bench'].flatMap((file) => readReferenceJson(`calculators/${file}.json`).cases)
  : [];

const twoLevel = (figure) => (given) => {
  const {
    levelTimesAfterDoseStartH: [firstH, secondH],
    levelsMgL: [firstMgL, secondMgL],
  } = given;
  const result = calculate('vancomycin-two-level', {
    ...given,
    firstH,
    secondH,
    firstMgL,
    secondMgL,
    firstDose: !given.steadyState,
  });
  return { ...result, value: figure ? result.figures[figure] : result.value };
};

const CAPRINI_WORDS = {
  Pneumonia: 'lungDisease',
  Hip: 'fracture',
  Varicose: 'varicoseVeins',
  Family: 'familyHistory',
  Chronic: 'copd',
};

/** Cases whose inputs are not in our own terms. */
const TRANSLATED = {
  'two-level-ke': twoLevel('kPerH'),
  'two-level-cl': twoLevel('clearanceLH'),
  'two-level-v': twoLevel('volumeL'),
  'two-level-auc24': twoLevel(),
  'mme-cdc-2022': ({ opioids }) =>
    calculate('oral-morphine-equivalent', {
      factors: 'cdc',
      opioids: opioids.map((each) => ({ ...each, dose: each.doseMg })),
    }),
  'caprini-2005': (given) =>
    calculate('caprini-2005', {
      ...given,
      mobility: { 'confined to bed >72 hours': 'bedBound' }[given.mobility],
      factors: given.factors.map((factor) => CAPRINI_WORDS[/^\w+/.exec(factor)[0]]),
    }),
};

/** Where a case carries a flag, our rule changes the answer to this, and says so. */
const RULED = {
  creatinine_below_60: ({ inputs, expected }) => (expected.value * inputs.creatinineUmolL) / 60,
  height_below_152: ({ calculator, inputs: { sex, weightKg } }) => {
    const base = sex === 'male' ? 50 : 45.5;
    return calculator === 'ideal-weight' ? base : base + 0.4 * (weightKg - base);
  },
  actual_below_ideal: ({ inputs }) => inputs.weightKg,
  above_100_mL_h: () => 100,
  under_1_year: ({ expected }) => expected.value,
};

/** These use 0.814, 0.9 kg a cm, or 62 and 80, where the sources use the unrounded forms. */
const ON_OUR_CONSTANTS = /cockcroft|2009|weight/;

(hasReferenceData ? it : it.skip)('gives the answer to every independent case', () => {
  // The steady-state cases are of the kinetics, and are tested with vancomycin.
  const ours = cases.filter(({ calculator }) => !calculator.endsWith('steady-state'));
  const misses = ours.flatMap((each) => {
    const { id, calculator, inputs, expected, tolerance, flags: [flag] = [] } = each;
    const { value, unit, warnings } = TRANSLATED[calculator]?.(inputs) ?? calculate(calculator, inputs);
    const right = flag ? RULED[flag](each) : expected.value;
    const allowed = Math.max(
      tolerance.absolute ?? tolerance.relative * right,
      ON_OUR_CONSTANTS.test(calculator) ? right / 100 : 0,
    );
    const isRight = Math.abs(value - right) <= allowed && (!flag || warnings.length > 0);
    return isRight && (unit === expected.unit || calculator.startsWith('two-level'))
      ? []
      : [{ id, value, unit, right }];
  });
  expect(ours.length).toBeGreaterThan(200);
  expect(misses).toEqual([]);
});
