import type { Gravity } from '#formulary/contract';
import type { ProgrammeClass } from '#stewardship/contract';
import { isSystemic, type Therapy } from '../clinical-state/courses.js';
import type { ClinicalState } from '../clinical-state/clinical-state.js';

// For the rules that every programme has, and that read a table.

const SINGLE_DOSE_ACTS_FOR_HOURS = 48;

export const WEIGHT_OF: Record<Gravity, number> = { never: 88, avoid: 68, adjust: 48 };

/** The ward pharmacist looks at every medicine. */
export const therapiesFor = (drugClass: ProgrammeClass, clinical: ClinicalState): readonly Therapy[] =>
  drugClass === 'general' ? clinical.therapies : clinical.of(drugClass);

/** Whether a drug is in the blood, or soon will be. The order for a single dose may stand long after it. */
export const isActing = (therapy: Therapy, clinical: ClinicalState) =>
  isSystemic(therapy) &&
  therapy.active.some(
    ({ route, frequency, order: { start } }) =>
      (route !== 'inhaled' || therapy.drug.drugClass !== 'antimicrobial') &&
      (frequency?.kind !== 'once' || !start || clinical.hoursSince(start) < SINGLE_DOSE_ACTS_FOR_HOURS),
  );

export const saySource = (source: string | null) => (source ? `Source: ${source}` : 'Unverified');

/** The drugs that a table's advice names, other than those that it is about. */
export const suggestedIn = (advice: string, about: readonly Therapy[], { moment: { knowledge } }: ClinicalState) =>
  knowledge.matcher
    .match(advice, null)
    .drugs.filter(({ name, drugClass }) => drugClass && !about.some(({ drug }) => drug.name === name))
    .map(({ name }) => name);
