import { courseInputs, fitAminoglycoside } from '#vancomycin/contract';
import { at, course } from '../test/course.js';
import { advise, chosenIn, fitAminoglycosideModel, inputsAt, review, sideOf } from './index.js';

const fit = (input) => fitAminoglycosideModel(fitAminoglycoside.input.parse(input));
const dose = (mg, timeH = 0) => ({ timeH, mg, infusionH: 0.5 });
const levels = (...pairs) => pairs.map(([timeH, mgL]) => ({ timeH, mgL }));
const covariates = (weightKg, crclMlMin) => [{ untilH: null, weightKg, crclMlMin }];
const within1Percent = (actual, expected) =>
  expected.forEach((each, index) => expect(Math.abs(actual[index] / each - 1)).toBeLessThan(0.01));

describe("posologyr's published results are matched within 1%", () => {
  it('by Xuan', () => {
    const given = { drug: 'gentamicin', covariates: covariates(63, 38), levels: levels([1, 9], [11, 2]) };
    const { clearanceLH, v1L, qLH, v2L, predictedMgL } = fit({ ...given, doses: [dose(180)], predictAtH: [44.9] });
    within1Percent(
      [clearanceLH / (0.047 * 38), v1L / (0.28 * 63), qLH / v1L / 0.092, qLH / v2L / 0.071, ...predictedMgL],
      [...[0.037011, 0.001447, 0.089047, -0.048389].map(Math.exp), 0.49913],
    );
    within1Percent(fit({ ...given, doses: [dose(180), dose(237.59, 48)], predictAtH: [49] }).predictedMgL, [12]);
  });

  const burdet = { drug: 'amikacin', model: 'burdet2015', covariates: covariates(62, 50) };

  it('by Burdet, with no level', () =>
    within1Percent(fit({ ...burdet, doses: [dose(2087.668)], predictAtH: [1, 37.5] }).predictedMgL, [80, 2.49636]));

  it('by Burdet, with errors that add', () => {
    const fitted = fit({ ...burdet, doses: [dose(2000)], levels: levels([1, 58], [6, 14]), predictAtH: [33.9] });
    within1Percent(
      [
        ...['clearanceLH', 'v1L', 'v2L', 'qLH'].map((name) => fitted[name] / fitted.population[name]),
        ...fitted.predictedMgL,
      ],
      [...[0.44995, 0.27306, 0.70616, -0.13884].map(Math.exp), 2.48784],
    );
  });

  it('by Burdet, with variances that add', () => {
    const priorOverride = { error: 'variances_add' };
    const { clearanceLH, v1L, v2L, qLH } = fit({
      ...burdet,
      priorOverride,
      doses: [dose(1600)],
      levels: levels([1, 75], [6, 32]),
    });
    within1Percent([clearanceLH, v1L, v2L, qLH], [2.62, 11.01, 14.57, 11.96]);
  });
});

it("gives each study's reference patient its published values", () => {
  const baby = { ageYears: 1 / 365.25, sex: 'male', weightKg: 2.17, gestationWeeks: 34 };
  within1Percent(Object.values(fit({ drug: 'gentamicin', patient: baby }).population), [0.089, 0.908, 0.157, 0.56]);
  // 70 kg without fat, at 18 years and the expected creatinine.
  const man = { ageYears: 18, sex: 'male', weightKg: 91.2, heightCm: 191, creatinineUmolL: 84 };
  within1Percent(Object.values(fit({ drug: 'tobramycin', patient: man }).population), [9.4, 25.1, 1.5, 10]);
});

it("refuses another drug's model, and a patient whom no model covers", () => {
  expect(() => fit({ drug: 'gentamicin', model: 'burdet2015', covariates: covariates(62, 50) })).toThrow('amikacin');
  const child = { ageYears: 6, sex: 'male', weightKg: 20, creatinineUmolL: 40 };
  expect(() => fit({ drug: 'gentamicin', patient: child })).toThrow('No gentamicin model');
  expect(() => advise(course({ drug: 'gentamicin', model: 'goti2018' }), at(48))).toThrow('vancomycin');
});

describe('advice', () => {
  const first = (drug, umolL, patient = {}) =>
    advise(course({ drug, patient, doses: [], levels: [], creatinines: [[0, umolL]] }), at(0));

  it.each(['gentamicin', 'tobramycin', 'amikacin'])('on %s is never over its target, and has no load', (drug) => {
    for (const umolL of [50, 80, 120, 200, 400]) {
      const { recommended, target, load } = first(drug, umolL);
      expect(load).toBeNull();
      if (umolL === 80) expect(recommended).not.toBeNull();
      if (umolL === 400) expect(recommended).toBeNull();
      if (recommended) expect(sideOf(recommended, target)).not.toBe('over');
    }
  });

  it('limits a dose in obesity by adjusted weight', () =>
    expect(Math.max(...first('gentamicin', 60, { weightKg: 130, heightCm: 152 }).grid.map(({ mg }) => mg))).toBe(560));

  it('does not let obesity hide poor kidneys', () => {
    const { recommended, warnings } = first('amikacin', 300, {
      ageYears: 70,
      sex: 'female',
      weightKg: 140,
      heightCm: 160,
    });
    expect([recommended, warnings.map(({ code }) => code)]).toEqual([null, expect.arrayContaining(['levelFirst'])]);
  });

  it('spaces doses further for a preterm baby', () => {
    const baby = (gestationWeeks, weightKg) =>
      first('gentamicin', 70, { ageYears: 0.003, gestationWeeks, weightKg, heightCm: null }).recommended;
    expect(baby(40, 3.5).intervalH).toBe(24);
    expect(baby(26, 0.9).intervalH).toBe(48);
  });

  it('holds the next dose until a high level has fallen under the trough', () => {
    const inputs = course({ drug: 'gentamicin', doses: [[0, 400]], levels: [[22, 2.5]], creatinines: [[20, 110]] });
    const { nextDoseAt, curve } = advise(inputs, at(23));
    expect(nextDoseAt === null || nextDoseAt > at(30)).toBe(true);
    if (nextDoseAt) expect(curve.find((point) => point.at === nextDoseAt).mgL).toBeLessThanOrEqual(1);
  });
});

describe('a saved course', () => {
  const patient = { ageYears: 0.005, sex: 'male', weightKg: 1.5, gestationWeeks: 30 };
  const inputs = courseInputs.parse({ patient, creatinines: [{ at: at(0), umolL: 60 }] });
  const save = (saved, hours, regimen = null) =>
    review(saved, { inputs, regimen }, { now: at(hours), timeZone: 'UTC', recent: null })[0].data;

  it('lets a baby grow older', () => {
    const saved = { ...save(undefined, 0), savedAt: at(0) };
    expect(inputsAt(saved, at(14 * 24)).patient.ageYears).toBe(0.043);
    const later = save(saved, 14 * 24);
    expect(later.note).toContain('16 days');
    const clearanceOf = ({ plan }) => (plan.mg * 24) / plan.intervalH / plan.steadyStateAUC;
    expect(clearanceOf(later)).toBeGreaterThan(1.1 * clearanceOf(saved));
  });

  it('keeps the regimen that was chosen, though an older course has only its note to say so', () => {
    const regimen = { mg: 15, intervalH: 48, infusionH: 1 };
    const { chosen, ...older } = save(undefined, 0, regimen);
    expect([chosen, chosenIn(older), chosenIn(save(undefined, 0))]).toEqual([regimen, regimen, null]);
  });
});
