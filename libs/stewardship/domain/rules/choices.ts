import { holdsWords, type Drug, type Route, type Syndrome } from '#formulary/domain';
import { draftOrder } from '../picture/courses.js';
import { sitesOf } from '../picture/infections.js';
import type { Growth } from '../picture/isolates.js';
import { Picture } from '../picture/picture.js';
import { safetyRules } from './safety-rules.js';

// The limits here are model-written and unverified.

const ADULT_YEARS = 18;
const INFANT_YEARS = 1;
const GOOD_KIDNEYS_ML_MIN = 60;

const BETA_LACTAM_GROUP = /penicillin|cephalosporin|carbapenem|lactam/;
const SAFETY_RULES = safetyRules('antimicrobial');

const isBetaLactam = ({ properties }: Drug) => properties.includes('betaLactam');

/** A label to one beta-lactam bars them all, and one that cannot be read bars everything: those are for a person to judge. */
export function isBarredByAllergy(drug: Drug, { chart, moment: { knowledge } }: Picture): boolean {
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
function raisesConcern({ name }: Drug, { chart, moment }: Picture): boolean {
  const draft = new Picture({ ...chart, orders: [...chart.orders, draftOrder(name, null, moment.now)] }, moment);
  return SAFETY_RULES.some((rule) => {
    const limits = Object.fromEntries(Object.entries(rule.thresholds).map(([key, [usual]]) => [key, usual]));
    return rule
      .check(draft, limits)
      .some(({ isGap, drug, evidence }) => !isGap && (drug === name || holdsWords(evidence, name)));
  });
}

/** Whether all that is needed to name a drug for this patient is known, and in its favour. */
export function suitsPatient(drug: Drug, picture: Picture): boolean {
  const { patient } = picture.chart;
  const { knowledge } = picture.moment;
  const site = patient.placement?.site ?? null;
  const isOnHand =
    knowledge.atSite(drug, site).trafficLight !== 'red' && !knowledge.listingOf(drug.name, site).shortage;
  const age = picture.ageYears ?? 0;
  if (!isOnHand || age < INFANT_YEARS || !patient.allergies || isBarredByAllergy(drug, picture)) return false;
  const hasGoodKidneys = !picture.has('dialysis') && (picture.kidneyMlMin ?? 0) >= GOOD_KIDNEYS_ML_MIN;
  const isRobust = age >= ADULT_YEARS && !picture.has('pregnancy') && hasGoodKidneys;
  return (isBetaLactam(drug) || isRobust) && !raisesConcern(drug, picture);
}

/** Whether a test shows that a drug, at its usual dose, treats every one of these wherever it is. */
export const treatsAll = (
  drug: Drug,
  route: Route | null,
  growths: readonly Growth[],
  infections: readonly Syndrome[],
  picture: Picture,
) =>
  growths.every((growth) =>
    sitesOf(growth, infections).every((site) => {
      const { verdict, needsHighDose } = picture.moment.knowledge.activities.of(growth, { drug, route, site });
      return verdict === 'active' && !needsHighDose;
    }),
  );

/** The drugs that are on the list of every one of these infections, in the first one's order. */
export function listedFor(infections: readonly Syndrome[], list: 'narrower' | 'oral', { moment }: Picture): Drug[] {
  const [first = [], ...others] = infections.map((each) =>
    each[list].flatMap((name) => moment.knowledge.matcher.named(name) ?? []),
  );
  return first.filter((drug) => others.every((own) => own.includes(drug)));
}
