import { holdsWords } from '#formulary/domain';
import { capitalised } from '#kernel';
import type { ChartOrder } from '#patients/contract';
import type { Concern, Flag } from '#stewardship/contract';
import type { PatientCase, ListContext } from './list-row.js';
import { draftOrder } from './clinical-state/courses.js';
import { ClinicalState } from './clinical-state/clinical-state.js';
import { applyRules } from './rules/catalogue.js';

/** What can be told of a drug before its dose is known. */
const CONCERNS: Concern[] = ['allergy', 'interaction', 'contraindication', 'toxicity'];

/** Gives a function for the flags about a drug that one programme's list would show if it were charted now. */
export function ifCharted({ chart }: PatientCase, listContext: ListContext) {
  const rules = listContext.rules.filter(({ rule }) => CONCERNS.includes(rule.concern));
  const flagsOn = (orders: readonly ChartOrder[]) =>
    applyRules(rules, new ClinicalState({ ...chart, orders }, listContext)).flags;
  const before = flagsOn(chart.orders);
  const charted = new ClinicalState(chart, listContext).therapies.map(({ drug }) => drug.name);
  return (name: string, route: string | null): Flag[] => {
    if (charted.includes(name))
      return before.filter(({ drug, evidence }) => !drug || drug === name || holdsWords(evidence, name));
    const draft = draftOrder(name, route, listContext.now);
    const alone = flagsOn([draft]);
    return flagsOn([...chart.orders, draft])
      .filter(
        ({ key, drug }) =>
          drug === name || alone.some((each) => each.key === key) || !before.some((each) => each.key === key),
      )
      .map((flag) => ({
        ...flag,
        evidence: flag.evidence.replace(`${capitalised(name)} is charted`, `${capitalised(name)} is proposed`),
      }));
  };
}
