import { keysOf } from '#kernel';
import type { ChartFact, PathwayPage } from '#pathways/contract';
import { walk } from './consultation.js';
import { linksOf, type Pages } from './content.js';
import { NEONATE_DAYS, type Dosed } from './doses.js';

export interface Known extends Dosed {
  readonly ageDays?: number;
  readonly ageYears?: number;
  readonly isPregnant?: boolean;
}

/** What the patient's age, sex and kidneys answer. */
export function factsOf({ ageDays = NaN, ageYears = NaN, sex, isPregnant = false, clearance = NaN }: Known) {
  const cannotBePregnant = !isPregnant && (sex === 'male' || ageYears < 10 || ageYears > 55);
  const holds = {
    firstWeek: ageDays < 7,
    laterNeonate: ageDays >= 7 && ageDays <= NEONATE_DAYS,
    youngInfant: ageDays > NEONATE_DAYS && ageDays < 91,
    olderChild: ageDays >= 91 && ageYears < 18,
    from50OrPregnant: ageYears >= 50 || isPregnant,
    under50NotPregnant: ageYears < 50 && cannotBePregnant,
    male: sex === 'male' && !isPregnant,
    pregnant: isPregnant,
    notPregnant: cannotBePregnant,
    femaleNotPregnant: sex === 'female' && cannotBePregnant,
    clearanceUnder30: clearance < 30,
    clearanceFrom30: clearance >= 30,
    clearanceUnder45: clearance < 45,
    clearanceFrom45: clearance >= 45,
  } satisfies Partial<Record<ChartFact, boolean>>;
  return keysOf(holds).filter((fact): boolean => holds[fact]) as ChartFact[];
}

const ONLY_ASKING = ['Header', 'Question', 'Option', 'AllergyInfo'];

/** A page that holds anything else, such as an alert or a dose, is always shown. */
export const onlyAsks = ({ widgets }: PathwayPage) => widgets.every(({ id }) => ONLY_ASKING.includes(id));

/** The answers so far, and after them each that the chart gives, up to the first question that it cannot answer. */
export function withChartAnswers(pages: Pages, given: readonly string[], facts: readonly ChartFact[]): string[] {
  const optionIds = [...given];
  for (;;) {
    const steps = walk(pages, optionIds);
    const page = steps.at(-1)?.page;
    const isNew = steps.filter((step) => step.page === page).length === 1;
    if (!page || !isNew || !onlyAsks(page) || steps.length <= optionIds.length) return optionIds;
    const [answer, rival] = linksOf(page).filter(({ when, linksTo }) => linksTo && when && facts.includes(when));
    if (!answer || rival) return optionIds;
    optionIds.push(answer._id);
  }
}
