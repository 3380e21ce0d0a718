import type { DrugClass } from '#formulary/contract';
import type { ClinicalState } from '../clinical-state/clinical-state.js';
import { found, rule } from './rule.js';

/** The active orders that name no known drug of a class, but seem meant to. */
export const misspeltTexts = (clinical: ClinicalState, drugClass: DrugClass) =>
  clinical.textsThat(({ guess }) => guess?.drugClass === drugClass);

export const misspelling = (id: string, drugClass: DrugClass, hintID: number | null) =>
  rule({
    id,
    title: 'Unknown drug',
    weight: 50,
    reason: 'other',
    hintID,
    concern: 'other',
    thresholds: {},
    check: (clinical) =>
      misspeltTexts(clinical, drugClass).flatMap((text) => {
        const meant = clinical.moment.knowledge.matcher.match(text, 'IV').guess?.drug;
        const like = meant ? `may be ${meant}` : `looks like an ${drugClass}`;
        return found(`"${text}" is not a known drug, but ${like}. It is not checked until that is confirmed`, null, {
          basis: `"${text}" is not a known drug, but looks like an ${drugClass}`,
        });
      }),
  });
