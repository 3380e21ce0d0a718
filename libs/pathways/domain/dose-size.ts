import type { DrugFacts } from '#formulary/contract';
import { formatNumber } from '#kernel';
import { formatAmount, formatDoseRule, type CheckedDrug, type DoseLine } from '#pathways/contract';

const GRAMS_IN: Partial<Record<DoseLine['unit'], number>> = { g: 1, mg: 1e-3, mcg: 1e-6 };
// A wrong unit is out by 1,000. These bounds are wide enough to catch only that kind of slip, and are no dose limits.
const MOST_DDDS = 10;
const LEAST_DDDS = 1 / 200;

/** Says so if one dose, or the cap on a dose by weight, is far from the drug's defined daily dose. */
export function doubtAbout(line: DoseLine, { name, dddG }: CheckedDrug): string | undefined {
  const [largest, grams] = [line.perKgOf ? line.maxDose : line.dose, GRAMS_IN[line.unit]];
  if (line.dose === null || !largest || !grams || !dddG) return undefined;
  const ddds = (largest * grams) / dddG;
  if (ddds >= LEAST_DDDS && ddds <= MOST_DDDS) return undefined;
  const size = ddds > 1 ? `${formatNumber(ddds, 0)} times` : `1/${formatNumber(1 / ddds, 0)} of`;
  const daily = `the WHO defined daily dose for an adult, ${formatAmount(dddG, 'g')}`;
  return `Check the number and unit of ${name} ${formatDoseRule(line)}. That is ${size} ${daily}.`;
}

/** The larger of a drug's two, if they are in grams. */
export const dddGramsOf = (drug: Pick<DrugFacts, 'dddOral' | 'dddInjected' | 'dddUnit'>) =>
  drug.dddUnit === 'MU' ? null : Math.max(drug.dddOral ?? 0, drug.dddInjected ?? 0) || null;
