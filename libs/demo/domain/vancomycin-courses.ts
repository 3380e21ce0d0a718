import { infusionHours } from '#calculators/domain';
import { roundTo, type Instant } from '#kernel';
import { courseInputs, type CourseInputs, type ModelName, type Subject } from '#vancomycin/contract';
import { MODELS, hoursAfter, individualOf, latest, levelSd } from '#vancomycin/domain';
import type { Dice } from './dice.js';

/** Twelve throws add up to something close to a standard normal. */
const normal = (dice: Dice) =>
  Array.from({ length: 12 }, () => dice.between(0, 10_000) / 10_000).reduce((a, b) => a + b, -6);

export const syntheticAdult = (dice: Dice): Subject => ({
  ageYears: dice.between(20, 88),
  sex: dice.pick(['female', 'male'] as const),
  weightKg: dice.between(50, 115),
  heightCm: dice.between(155, 190),
  gestationWeeks: null,
  haemodialysis: false,
  haematologicalMalignancy: false,
  enzymaticCreatinine: false,
});

/**
 * Four days on one regimen, with three levels, for a patient drawn from a model's own population. `truth` is what a fit
 * should find.
 */
export function simulateCourse(dice: Dice, model: ModelName, subject: Subject, startAt: Instant) {
  const umolL = subject.ageYears < 18 ? dice.between(25, 60) : dice.between(55, 170);
  const { clearanceLH } = MODELS[model].typical({ ...subject, creatinineUmolL: umolL });
  const intervalH = subject.ageYears < 18 || clearanceLH > 2.5 ? 12 : 24;
  const step = subject.ageYears < 18 ? 1 : 250;
  const mg = Math.max(step, roundTo((500 * clearanceLH * intervalH) / 24, step));
  const doses = Array.from({ length: 96 / intervalH }, (_, n) => ({
    timeH: n * intervalH,
    mg,
    infusionH: infusionHours(mg),
  }));
  const timesH = [24 + infusionHours(mg) + 1.5, 24 + intervalH - 0.5, 71.5];

  const history = {
    subject,
    doses,
    creatinines: [{ timeH: 0, umolL }],
    levels: timesH.map((timeH) => ({ timeH, mgL: 0 })),
  };
  const individual = individualOf(model, history);
  const z = MODELS[model].varies.map(() => normal(dice));
  const trueLevels = individual.predictLevels(z);
  const measured = trueLevels.map((mgL) =>
    Math.max(0.5, roundTo(mgL + normal(dice) * levelSd(MODELS[model], mgL), 0.1)),
  );

  const at = (hours: number) => hoursAfter(startAt, hours);
  const lab = (test: string, min: number, max: number) => ({ at: at(-2), test, value: dice.between(min, max) });
  const inputs: CourseInputs = courseInputs.parse({
    patient: subject,
    doses: doses.map(({ timeH, ...dose }) => ({ ...dose, at: at(timeH) })),
    levels: timesH.map((hours, index) => ({ at: at(hours), mgL: Math.min(200, measured[index] ?? 1) })),
    creatinines: [-2, 70].map((hours) => ({ at: at(hours), umolL })),
    labs: [lab('wcc', 6, 24), lab('crp', 30, 300), lab('albumin', 22, 42)],
  });
  return { inputs, endsAt: at(95), truth: { parameters: latest(individual.parametersAt(z)), doses } };
}
