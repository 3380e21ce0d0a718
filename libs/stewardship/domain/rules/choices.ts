import { holdsWords, type Drug, type Route, type Syndrome } from '#formulary/domain';
import { draftOrder } from '../clinical-state/courses.js';
import { sitesOf } from '../clinical-state/infections.js';
import type { Growth } from '../clinical-state/isolates.js';
import { ClinicalState } from '../clinical-state/clinical-state.js';
import { safetyRules } from './safety-rules.js';

// The limits here are model-written and unverified.

const ADULT_YEARS = 18;
const INFANT_YEARS = 1;
const GOOD_KIDNEYS_ML_MIN = 60;

const BETA_LACTAM_GROUP = /penicillin|cephalosporin|carbapenem|lactam/;
const SAFETY_RULES = safetyRules('antimicrobial');

const isBetaLactam = ({ properties }: Drug) => properties.includes('betaLactam');

/** A label to one beta-lactam bars them all, and one that cannot be read bars everything: those are for a person to judge. */
export function isBarredByAllergy(drug: Drug, { chart, moment: { knowledge } }: ClinicalState): boolean {
  const isKin = (other: Drug) => isBetaLactam(drug) && isBetaLactam(other);
  return (chart.patient.allergies ?? []).some((allergy) => {
    const { labels, isUnread } = knowledge.allergies.read(allergy);
    const namesKin = labels.some(
      ({ drugs, groups }) =>
        drugs.some(isKin) || (isBetaLactam(drug) && groups.some((each) => BETA_LACTAM_GROUP.test(each))),
    );
    return isUnread || namesKin || knowledge.allergies.riskOf(allergy, drug) !== null;
  });
}

/** Whether the tables of interactions, contraindications and harms would say anything of the drug, were it charted. */
function raisesConcern({ name }: Drug, { chart, moment }: ClinicalState): boolean {
  const draft = new ClinicalState({ ...chart, orders: [...chart.orders, draftOrder(name, null, moment.now)] }, moment);
  return SAFETY_RULES.some((rule) => {
    const limits = Object.fromEntries(Object.entries(rule.thresholds).map(([key, [usual]]) => [key, usual]));
    return rule
      .check(draft, limits)
      .some(({ isGap, drug, evidence }) => !isGap && (drug === name || holdsWords(evidence, name)));
  });
}

/** Whether all that is needed to name a drug for this patient is known, and in its favour. */
export function suitsPatient(drug: Drug, clinical: ClinicalState): boolean {
  const { patient } = clinical.chart;
  const { knowledge } = clinical.moment;
  const site = patient.placement?.site ?? null;
  const isOnHand =
    knowledge.atSite(drug, site).trafficLight !== 'red' && !knowledge.listingOf(drug.name, site).shortage;
  const age = clinical.ageYears ?? 0;
  if (!isOnHand || age < INFANT_YEARS || !patient.allergies || isBarredByAllergy(drug, clinical)) return false;
  const hasGoodKidneys = !clinical.has('dialysis') && (clinical.kidneyMlMin ?? 0) >= GOOD_KIDNEYS_ML_MIN;
  const isRobust = age >= ADULT_YEARS && !clinical.has('pregnancy') && hasGoodKidneys;
  return (isBetaLactam(drug) || isRobust) && !raisesConcern(drug, clinical);
}

/** Whether a test shows that a drug, at its usual dose, treats every one of these wherever it is. */
export const treatsAll = (
  drug: Drug,
  route: Route | null,
  growths: readonly Growth[],
  infections: readonly Syndrome[],
  clinical: ClinicalState,
) =>
  growths.every((growth) =>
    sitesOf(growth, infections).every((site) => {
      const { verdict, needsHighDose } = clinical.moment.knowledge.activities.of(growth, { drug, route, site });
      return verdict === 'active' && !needsHighDose;
    }),
  );

/** The drugs that are on the list of every one of these infections, in the first one's order. */
export function listedFor(
  infections: readonly Syndrome[],
  list: 'narrower' | 'oral',
  { moment }: ClinicalState,
): Drug[] {
  const [first = [], ...others] = infections.map((each) =>
    each[list].flatMap((name) => moment.knowledge.matcher.named(name) ?? []),
  );
  return first.filter((drug) => others.every((own) => own.includes(drug)));
}
