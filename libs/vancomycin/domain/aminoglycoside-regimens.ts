import { adjustedWeightKg, childDoseMg } from '#calculators/domain';
import { unique } from '#kernel';
import type { Aminoglycoside, Subject, Target } from '#vancomycin/contract';
import type { Regimen } from './kinetics.js';
import { isAdult } from './model.js';
import { measureOf, sideOf, type Exposure } from './targets.js';

const INTERVALS_H = [24, 36, 48];
const INFUSION_H = 0.5;
/** With no height, obesity cannot be allowed for, so the limits count no more than this. */
const UNMEASURED_MOST_KG = 90;

/** An adult's: the step, the least and most for each kilogram, and the cap. They are our own, and inside the dose table's. */
const LIMITS: Record<Aminoglycoside, [stepMg: number, leastPerKg: number, mostPerKg: number, capMg: number]> = {
  gentamicin: [20, 3, 7, 640],
  tobramycin: [20, 3, 7, 640],
  amikacin: [100, 10, 30, 3000],
};
const NEONATE_MG_PER_KG = [3, 3.5, 4, 4.5, 5, 5.5, 6, 6.5, 7, 7.5];

export const dosingWeightKg = ({ sex, weightKg, heightCm }: Subject) =>
  heightCm ? adjustedWeightKg(sex, heightCm, weightKg) : Math.min(weightKg, UNMEASURED_MOST_KG);

function dosesFor(drug: Aminoglycoside, subject: Subject): number[] {
  if (!isAdult(subject)) return unique(NEONATE_MG_PER_KG.map((perKg) => childDoseMg(perKg * subject.weightKg)));
  const [stepMg, leastPerKg, mostPerKg, capMg] = LIMITS[drug];
  const kg = dosingWeightKg(subject);
  const steps = Array.from({ length: Math.floor(Math.min(capMg, mostPerKg * kg) / stepMg) }, (_, index) => index + 1);
  return steps.map((step) => step * stepMg).filter((mg) => mg >= leastPerKg * kg);
}

export const aminoglycosideRegimens = (drug: Aminoglycoside, subject: Subject): Regimen[] =>
  INTERVALS_H.flatMap((intervalH) => dosesFor(drug, subject).map((mg) => ({ mg, intervalH, infusionH: INFUSION_H })));

/**
 * Of the regimens in target, the one nearest its middle at the shortest interval. If none is, the nearest that is not
 * over it. Undefined if every one is.
 */
export function bestFor<Assessed extends Regimen & Exposure>(grid: readonly Assessed[], target: Target) {
  const miss = (each: Assessed) => Math.abs(Math.log(measureOf(each, target) / Math.sqrt(target.low * target.high)));
  const on = (side: ReturnType<typeof sideOf>) => grid.filter((each) => sideOf(each, target) === side);
  const [best] = on('in target').sort((a, b) => a.intervalH - b.intervalH || miss(a) - miss(b));
  return best ?? on('under').sort((a, b) => miss(a) - miss(b))[0];
}
