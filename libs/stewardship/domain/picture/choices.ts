import { allergyTie, type Drug, type Route, type Syndrome } from '#formulary/domain';
import { sitesOf } from './infections.js';
import type { Growth } from './isolates.js';
import type { Picture } from './picture.js';

// The limits here are model-written and unverified.

const ADULT_YEARS = 18;
const INFANT_YEARS = 1;
const GOOD_KIDNEYS_ML_MIN = 60;

const isBetaLactam = ({ properties }: Drug) => properties.includes('betaLactam');

/** A label to one beta-lactam bars them all: which of them is safe is for a person to judge. */
export function isBarredByAllergy(drug: Drug, { chart, moment: { knowledge } }: Picture): boolean {
  const kin = isBetaLactam(drug)
    ? ['amoxicillin', 'cefalexin', 'meropenem'].flatMap((name) => knowledge.matcher.named(name) ?? [])
    : [];
  return (chart.patient.allergies ?? []).some(({ substance }) =>
    [drug, ...kin].some((each) => allergyTie(substance, each, knowledge.matcher)),
  );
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
  if (isBetaLactam(drug)) return true;
  const hasGoodKidneys = !picture.has('dialysis') && (picture.kidneyMlMin ?? 0) >= GOOD_KIDNEYS_ML_MIN;
  return age >= ADULT_YEARS && !picture.has('pregnancy') && hasGoodKidneys;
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
