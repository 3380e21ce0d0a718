import fc from 'fast-check';
import { Dice, simulateCourse, syntheticAdult } from '#demo/domain';
import { Refusal } from '#kernel';
import { advice as adviceSchema } from '#vancomycin/contract';
import {
  Individual,
  MODELS,
  Posterior,
  TARGET_AUC,
  individualOf,
  Timeline,
  advise,
  dailyMg,
  historyOf,
  modelsFor,
} from '#vancomycin/domain';
import { START, at, course } from '../test/course.js';

const between = (min, max) => fc.integer({ min, max });
const patient = fc.oneof(
  fc.record({
    ageYears: between(18, 100),
    weightKg: between(35, 200),
    sex: fc.constantFrom('female', 'male'),
    haematologicalMalignancy: fc.boolean(),
  }),
  between(1, 17).map((ageYears) => ({ ageYears, weightKg: 7 + 3 * ageYears, heightCm: null })),
  between(25, 41).map((weeks) => ({
    ageYears: 0.02,
    gestationWeeks: weeks,
    weightKg: (weeks - 21) / 6,
    heightCm: null,
  })),
);
const holds = (...property) => fc.assert(fc.property(...property), { seed: 6, numRuns: 25 });

it('worse kidneys never get a larger daily dose', () =>
  holds(patient, between(20, 400), between(1, 300), (who, umolL, worse) => {
    const dailyAt = (creatinine) => {
      const { recommended } = advise(
        course({ patient: who, doses: [], levels: [], creatinines: [[0, creatinine]] }),
        START,
      );
      return recommended ? dailyMg(recommended) : 0;
    };
    expect(dailyAt(umolL + worse)).toBeLessThanOrEqual(dailyAt(umolL));
  }));

it('whatever the levels, more dose is more AUC, and nothing is NaN, negative or over a cap', () =>
  holds(patient, between(15, 1200), between(1, 120), between(1, 120), (who, umolL, first, second) => {
    const mg = Math.round(15 * who.weightKg);
    const inputs = course({
      patient: who,
      doses: [
        [0, mg],
        [12, mg],
      ],
      levels: [
        [5, first],
        [23, second],
      ],
      creatinines: [[0, umolL]],
    });
    let advice;
    try {
      advice = adviceSchema.parse(advise(inputs, at(24)));
    } catch (error) {
      return expect(error).toBeInstanceOf(Refusal);
    }
    expect(JSON.stringify(advice)).not.toMatch(/[:[,]-\d/);
    const byDose = advice.grid.toSorted((a, b) => dailyMg(a) - dailyMg(b));
    expect(byDose.every((each, i) => i === 0 || each.steadyStateAUC >= byDose[i - 1].steadyStateAUC)).toBe(true);
    expect(byDose.every((each, i) => i === 0 || each.chanceOver >= byDose[i - 1].chanceOver)).toBe(true);
    expect(dailyMg(byDose.at(-1))).toBeLessThanOrEqual(Math.min(who.ageYears < 18 ? 3600 : 4500, 100 * who.weightKg));
    expect(advice.recommended?.steadyStateAUC ?? 0).toBeLessThanOrEqual(600);
  }));

const CHILD = { ageYears: 6, weightKg: 21, heightCm: 115 };
const NEONATE = { ageYears: 0.03, gestationWeeks: 32, weightKg: 1.8, heightCm: null };

it.each([
  ['adults', { haematologicalMalignancy: true }],
  ['children', CHILD],
  ['neonates', NEONATE],
])('simulated %s are recovered, and 90%% bands cover 85 to 95%% of their truths', (_, kind) => {
  const count = 200;
  const tally = { auc: 0, concentration: 0, fitError: 0, priorError: 0 };
  for (let serial = 0; serial < count; serial++) {
    const dice = new Dice(serial);
    const subject = { ...syntheticAdult(dice), ...kind };
    const { inputs, truth } = simulateCourse(dice, dice.pick(modelsFor(subject)), subject, START);
    const history = historyOf(inputs, START);
    const posterior = new Posterior(modelsFor(subject), history);
    const covers = ([low, high], value) => Number(value >= low && value <= high);

    const regimen = { mg: 1000, intervalH: 24, infusionH: 2 };
    tally.auc += covers(posterior.atSteadyState(regimen, TARGET_AUC).aucRange, 1000 / truth.parameters.clearanceLH);
    tally.concentration += covers(
      posterior.band(truth.doses, [95])[0],
      new Timeline(truth.doses, [], [95]).solve([truth.parameters])[0],
    );
    tally.fitError += Math.log(posterior.clearanceLH / truth.parameters.clearanceLH) ** 2;
    tally.priorError +=
      Math.log(
        posterior.average(({ individual }) => individual.epochs.typical[0].clearanceLH) / truth.parameters.clearanceLH,
      ) ** 2;
  }
  for (const covered of [tally.auc, tally.concentration]) {
    expect(covered / count).toBeGreaterThanOrEqual(0.85);
    expect(covered / count).toBeLessThanOrEqual(0.95);
  }
  expect(Math.sqrt(tally.fitError / count)).toBeLessThan(0.25);
  expect(tally.fitError).toBeLessThan(tally.priorError);
});

it('from many exact levels, a fit recovers every parameter', () =>
  holds(
    fc.constantFrom('goti2018', 'thomson2009', 'colin2019', 'buelga2005'),
    fc.array(between(-15, 15), { minLength: 4, maxLength: 4 }),
    (name, tenths) => {
      const doses = Array.from({ length: 8 }, (_, n) => [12 * n, 1000]);
      const times = doses.flatMap(([hours]) => [hours + 2, hours + 4, hours + 11.5]);
      const history = historyOf(course({ doses, levels: times.map((hours) => [hours, 1]) }), START);
      const simulated = individualOf(name, history);
      const z = MODELS[name].varies.map((_, index) => tenths[index] / 10);
      const levels = simulated.predictLevels(z).map((mgL, index) => ({ timeH: times[index], mgL }));
      const exact = new Individual({ ...MODELS[name], prop: 0, add: 0.01 }, simulated.epochs, history.doses, levels);
      expect(exact.fit().at).toEqual(z.map((each) => expect.closeTo(each, 1)));
    },
  ));
