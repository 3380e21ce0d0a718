import type { BodySite } from '#formulary/contract';
import { ACTIVITIES, isA, type Activity, type Syndrome } from '#formulary/domain';
import { unique } from '#kernel';
import { states } from '#patients/domain';
import type { ClinicalState } from './clinical-state.js';
import type { Given, Therapy } from './courses.js';
import { hoursApart, isInBlood, isScreen, isSterile, microbiologyOf, type Growth } from './isolates.js';

// The limits here are model-written and unverified.

const SAME_EPISODE_HOURS = 5 * 24;
const NEONATE_DAYS = 28;
/** After this long a single dose covers nothing, though its order may still stand. */
const SINGLE_DOSE_HOURS = 48;
const DEVICE =
  /\b(picc|cvc|cvad|central (venous )?(line|catheter)|line (sepsis|infection|related|associated)|cl?[ar]bsi|hickman|port.?a.?cath|prosthe\w+|pacemaker|graft|shunt|(mechanical|tissue) (\w+ )?valve|valve replacement)\b/;

export const syndromesOf = ({ active }: Given, { moment }: ClinicalState): Syndrome[] =>
  unique(active.flatMap(({ order }) => moment.knowledge.syndromes.read(order.indication)));

/** "Bacteraemia, then suppression" is treatment for now. */
export const isProphylaxis = ({ active }: Given, { moment }: ClinicalState) =>
  active.some(({ order }) =>
    moment.knowledge.syndromes
      .read(order.indication?.replace(/\b(then|followed by)\b.*/i, '') ?? null)
      .some(({ kind }) => kind === 'prophylaxis'),
  );

/** The infections that a drug is given to treat. */
export const infectionsOf = (therapy: Given, clinical: ClinicalState): Syndrome[] =>
  isProphylaxis(therapy, clinical)
    ? []
    : syndromesOf(therapy, clinical).filter(({ kind }) => kind !== 'notInfection' && kind !== 'prophylaxis');

/** Those that any of the patient's antimicrobials is for. */
export const allInfections = (clinical: ClinicalState) =>
  unique(clinical.of('antimicrobial').flatMap((therapy) => infectionsOf(therapy, clinical)));

export const says = (clinical: ClinicalState, pattern: RegExp) =>
  clinical.words.some((words) => states(words, pattern));

/** Whether a specimen from one site speaks for an infection at another. */
export const isSameTract = (a: BodySite | null, b: BodySite | null) =>
  a === b || [a, b].every((site) => site === 'bladder' || site === 'kidney');

/** Skin flora in a single blood culture, from a patient in whom it has no reason to be real. */
export function isLikelyContaminant(growth: Growth, clinical: ClinicalState): boolean {
  if (!isInBlood(growth) || !growth.organism?.skinFlora || growth.text.lacksSpecies) return false;
  const isRepeated = microbiologyOf(clinical).stay.growths.some(
    (other) =>
      other.culture !== growth.culture &&
      isSterile(other) &&
      (isA(other.organism, growth.name) || isA(growth.organism, other.name)) &&
      hoursApart(other.culture, growth.culture) <= SAME_EPISODE_HOURS,
  );
  const isAtRisk =
    clinical.has('neutropenia') ||
    clinical.has('dialysis') ||
    (clinical.ageDays ?? Infinity) <= NEONATE_DAYS ||
    says(clinical, DEVICE) ||
    allInfections(clinical).some(({ bodySite }) => bodySite === 'heart');
  return !isRepeated && !isAtRisk;
}

/** It lives at this site without harm, as a yeast does in sputum. */
export function isColoniser(growth: Growth): boolean {
  const { organism, site, text } = growth;
  if (isSterile(growth)) return false;
  if (!organism) return text.kind === 'mixed';
  const isMouthFlora =
    isA(organism, 'Enterococcus', 'Viridans streptococci', 'Neisseria') && organism.elsewhere !== 'pathogen';
  return (
    organism.skinFlora ||
    organism.elsewhere === 'coloniser' ||
    text.lacksToxin ||
    (isMouthFlora && (site === 'lung' || site === 'throat'))
  );
}

/** What therapy must be judged against. */
export const pathogensOf = (clinical: ClinicalState) => clinical.once(findPathogens);

const findPathogens = (clinical: ClinicalState): readonly Growth[] =>
  microbiologyOf(clinical).growths.filter(
    (growth) => !isScreen(growth) && !isColoniser(growth) && !isLikelyContaminant(growth, clinical),
  );

/** Where a drug must work: where the organism was found and, for one in the blood or urine, where it is causing harm. */
export function sitesOf(growth: Growth, infections: readonly Syndrome[]): BodySite[] {
  const named = infections.flatMap(({ bodySite }) => bodySite ?? []);
  if (growth.site === 'bladder') return named.includes('kidney') ? ['kidney'] : ['bladder'];
  const deep = isInBlood(growth) ? named.filter((site) => ['brain', 'heart', 'lung'].includes(site)) : [];
  return [growth.site, ...deep];
}

export const rankOfActivity = ({ verdict }: Activity) => ACTIVITIES.indexOf(verdict);
export const works = ({ verdict }: Activity) => verdict === 'active' || verdict === 'likely';
export const fails = ({ verdict }: Activity) => verdict === 'unreliable' || verdict === 'inactive';

/** By its best route, at the site where it does worst. */
export function activityOf(therapy: Given, growth: Growth, clinical: ClinicalState): Activity {
  const { activities } = clinical.moment.knowledge;
  const alongside = clinical.of('antimicrobial').map(({ drug }) => drug.name);
  const sites = sitesOf(growth, infectionsOf(therapy, clinical));
  const byRoute = therapy.active.map(({ route }) =>
    sites
      .map((site) => activities.of(growth, { drug: therapy.drug, route, site, alongside }))
      .reduce((a, b) => (rankOfActivity(b) > rankOfActivity(a) ? b : a)),
  );
  return byRoute.reduce((a, b) => (rankOfActivity(b) < rankOfActivity(a) ? b : a));
}

const isSpent = ({ active, start }: Therapy, clinical: ClinicalState) =>
  start !== null &&
  active.every(({ frequency }) => frequency?.kind === 'once') &&
  clinical.hoursSince(start) > SINGLE_DOSE_HOURS;

type Cover = readonly (Activity & { therapy: Therapy })[];
const noCoversYet = () => new Map<Growth, Cover>();

/** What each of the patient's antimicrobials does against one growth, best first. */
export function coverOf(growth: Growth, clinical: ClinicalState): Cover {
  const known = clinical.once(noCoversYet);
  const cover = known.get(growth) ?? judgeCover(growth, clinical);
  known.set(growth, cover);
  return cover;
}

function judgeCover(growth: Growth, clinical: ClinicalState): Cover {
  const judged = clinical
    .of('antimicrobial')
    .filter((therapy) => !isSpent(therapy, clinical))
    .map((therapy) => {
      const activity = activityOf(therapy, growth, clinical);
      const isTooLittle = isSterile(growth) && !fails(activity) && isProphylaxis(therapy, clinical);
      const asProphylaxis = { verdict: 'unreliable', reason: 'It is charted as prophylaxis', source: null } as const;
      return { ...activity, ...(isTooLittle && asProphylaxis), therapy };
    });
  return judged.sort((a, b) => rankOfActivity(a) - rankOfActivity(b));
}

export const isUncovered = (growth: Growth, clinical: ClinicalState) => coverOf(growth, clinical).every(fails);
