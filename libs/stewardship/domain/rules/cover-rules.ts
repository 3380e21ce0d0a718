import { BODY_SITES } from '#formulary/contract';
import { isA, type Activity, type Syndrome } from '#formulary/domain';
import { capitalised, unique } from '#kernel';
import { isSystemic, type Therapy } from '../clinical-state/courses.js';
import { causesIn, indicationsOf, isUnderstood } from '../clinical-state/indications.js';
import {
  coverOf,
  fails,
  infectionsOf,
  isColoniser,
  isLikelyContaminant,
  isProphylaxis,
  isSameTract,
  isUncovered,
  pathogensOf,
  rankOfActivity,
  syndromesOf,
} from '../clinical-state/infections.js';
import {
  AUREUS,
  CULTURES_COUNT_FOR_DAYS,
  C_DIFFICILE,
  isScreen,
  isSterile,
  latestOf,
  microbiologyOf,
  sayGrowth,
  type Growth,
} from '../clinical-state/isolates.js';
import type { ClinicalState } from '../clinical-state/clinical-state.js';
import { hasFever } from '../clinical-state/recovery.js';
import { daysTreated, hasHadAntimicrobials, longCourseFor } from '../clinical-state/treatment.js';
import { reviewable } from './course-rules.js';
import { found, inWords, lacks, namesOf, rule, type Finding } from './rule.js';

type Judged = Activity & { readonly therapy: Therapy };

const LESSER_WEIGHT = 60;
const [SHORTEST_COURSE_DAYS, PNEUMONIA_DAYS] = [3, 5];
/** A course may begin this long after its culture was taken. */
const DAYS_TO_START = 7;
/** By now a well patient may rightly have been switched to tablets. */
const SWITCHED_AFTER_HOURS = 72;

const therapiesOf = (cover: readonly Judged[]) => cover.map(({ therapy }) => therapy);

/** The laboratory's own word stands bare, and whatever is inferred says so. */
const sayReason = ({ reason, source }: Activity) =>
  source ? `${reason} (inferred: ${source.replace(/^(Model-written and )?unverified$/, 'unverified')})` : reason;

export function lacksResult(growth: Growth, clinical: ClinicalState): Finding[] {
  const unknown = coverOf(growth, clinical).filter(({ verdict }) => verdict === 'unknown');
  const names = namesOf(therapiesOf(unknown));
  return lacks(`${sayGrowth(growth, clinical)} has no susceptible or resistant result for ${names}`);
}

/** Its words name only the charted drugs: what to give instead is for the team. Another drug that fails too is no news. */
function notCovered(what: string, cover: readonly Judged[], weight?: number): Finding[] {
  const [best] = cover;
  if (!best) return found(`${what} has no antimicrobial charted`, null, { weight });
  const claim = `${what} is not ${best.verdict === 'inactive' ? '' : 'reliably '}covered by ${namesOf(therapiesOf(cover))}`;
  const nearest = cover.find(({ isAcquired }) => isAcquired) ?? best;
  const why = cover.length > 1 ? `${nearest.therapy.drug.name}: ${sayReason(nearest)}` : sayReason(nearest);
  return found(`${claim}. ${capitalised(why)}`, nearest.therapy, { weight, basis: what });
}

const categoryFor = ({ organism }: Growth) =>
  isA(organism, 'Fungi') ? 'antifungal' : isA(organism, 'Viruses') ? 'antiviral' : 'antibacterial';

/** The drugs of the right kind for a growth, the longest charted first among equals; or all, if none is. */
function relevant(cover: readonly Judged[], growth: Growth): Judged[] {
  const own = cover.filter(({ therapy }) => therapy.drug.category === categoryFor(growth));
  const startOf = ({ therapy }: Judged) => therapy.start?.at ?? '';
  return (own.length > 0 ? own : cover).toSorted(
    (a, b) => rankOfActivity(a) - rankOfActivity(b) || startOf(a).localeCompare(startOf(b)),
  );
}

/** Recent growth, and older growth of this stay whose course should still be running. */
function stillToTreat(clinical: ClinicalState): Growth[] {
  const { stay, growths } = microbiologyOf(clinical);
  const older = stay.growths.filter(
    (growth) =>
      !growths.includes(growth) &&
      !isLikelyContaminant(growth, clinical) &&
      clinical.hoursSince(growth.culture.collected) / 24 <=
        (longCourseFor(growth, clinical) ?? -Infinity) + DAYS_TO_START,
  );
  return [...older, ...pathogensOf(clinical).filter(mustBeTreated)];
}

const mustBeTreated = (growth: Growth) =>
  (isSterile(growth) && !isA(growth.organism, 'Viruses')) || growth.organism?.elsewhere === 'pathogen';

/** Whether a drug is given for the infection that this growth, from a site that is not sterile, may be causing. */
function isGivenFor(therapy: Therapy, growth: Growth, clinical: ClinicalState): 'surely' | 'perhaps' | null {
  if (therapy.drug.category !== categoryFor(growth) || isProphylaxis(therapy, clinical)) return null;
  if (!isSystemic(therapy) && growth.site !== 'gut' && growth.site !== 'throat') return null;
  const all = syndromesOf(therapy, clinical);
  const named = all.filter(({ kind }) => kind !== 'unsourced');
  const isAtItsSite = ({ bodySite, kind }: Syndrome) =>
    bodySite === 'blood' || bodySite === null
      ? kind !== 'notInfection'
      : isSameTract(bodySite, growth.site) || growth.site === 'other';
  if (named.length > 0) return named.some(isAtItsSite) ? 'surely' : null;
  if (pathogensOf(clinical).some(isSterile)) return null;
  const isForSomethingElse = all.length === 0 && !isUnderstood(therapy, clinical);
  return isForSomethingElse ? (isColoniser(growth) ? null : 'perhaps') : 'surely';
}

/** The organisms that an indication names, such as "MRSA pneumonia", where no culture has shown them. */
function namedInIndications(clinical: ClinicalState): Finding[] {
  const { knowledge } = clinical.moment;
  const treating = clinical.of('antimicrobial').filter((therapy) => !isProphylaxis(therapy, clinical));
  const grown = microbiologyOf(clinical).growths;
  return indicationsOf(treating).flatMap((text) => {
    const site = knowledge.syndromes.read(text).find(({ bodySite }) => bodySite)?.bodySite;
    return causesIn(text, clinical).flatMap((isolate) => {
      if (!site || !isolate.organism || grown.some(({ organism }) => isA(organism, isolate.name))) return [];
      const cover = treating.map((therapy) => ({
        ...knowledge.activities.of(isolate, { drug: therapy.drug, route: therapy.active[0]?.route ?? null, site }),
        therapy,
      }));
      return cover.every(({ verdict }) => verdict === 'inactive') ? notCovered(`the organism in "${text}"`, cover) : [];
    });
  });
}

/** A drug that cannot get to any infection that it is for. One that gets there poorly is let be beside one that does. */
function outOfReach(therapy: Therapy, clinical: ClinicalState): Finding[] {
  const infections = infectionsOf(therapy, clinical);
  const sourced = infections.filter(({ kind }) => kind !== 'unsourced');
  // "Sepsis from C. difficile" is treated in the gut, but "cystitis with bacteraemia" not in the bladder alone.
  const sites = unique(
    (sourced.some(({ bodySite }) => bodySite === 'gut') ? sourced : infections).flatMap(
      ({ bodySite }) => bodySite ?? [],
    ),
  );
  return sites
    .flatMap((site) => {
      const reachOf = ({ drug, active }: Therapy) => {
        const byRoute = active.map(({ route }) => clinical.moment.knowledge.activities.reach({ drug, route, site }));
        return byRoute.includes(null) ? null : (byRoute[0] ?? null);
      };
      const why = reachOf(therapy);
      const isHelped = clinical
        .inCategory(therapy.drug.category)
        .some((other) => !isProphylaxis(other, clinical) && !reachOf(other));
      const isSaid = pathogensOf(clinical).some(
        (growth) =>
          isSameTract(growth.site, site) &&
          (mustBeTreated(growth) || growth.site === 'bladder') &&
          isUncovered(growth, clinical) &&
          daysTreated(growth, clinical) === 0,
      );
      if (!why || isSaid || (isHelped && (why.verdict === 'unreliable' || sites.length > 1))) return [];
      const names = inWords(infections.filter(({ bodySite }) => bodySite === site).map(({ name }) => name));
      const words = `${therapy.drug.name} is charted for ${names}, and does not work well in ${BODY_SITES[site]}. ${sayReason(why)}`;
      return found(words, therapy, { weight: isHelped ? LESSER_WEIGHT : undefined });
    })
    .slice(0, 1);
}

export const COVER_RULES = [
  rule({
    id: 'untreatedBloodCulture',
    title: 'Not covered',
    weight: 95,
    reason: 'microMismatch',
    hintID: 7,
    concern: 'cover',
    thresholds: { days: [7, 'A course that ran this many days from the culture is complete'] },
    check: (clinical, { days }) =>
      latestOf(stillToTreat(clinical)).flatMap((growth) => {
        const cover = coverOf(growth, clinical);
        const isGrave = isSterile(growth) || isA(growth.organism, C_DIFFICILE);
        const standing = cover.filter((each) => !fails(each));
        if (standing.some(({ verdict }) => verdict !== 'unknown')) return [];
        const needed = Math.max(
          isGrave ? days : growth.site === 'lung' ? PNEUMONIA_DAYS : 1,
          longCourseFor(growth, clinical) ?? 0,
        );
        if (standing.length === 0 && daysTreated(growth, clinical) >= needed) return [];
        const what = sayGrowth(growth, clinical);
        const hours = clinical.hoursSince(growth.culture.collected);
        // It may have been treated by orders that never reached the chart.
        const isOld =
          hours > CULTURES_COUNT_FOR_DAYS * 24 && hours > needed * 24 && !hasHadAntimicrobials(growth, clinical);
        const isUrgent = isGrave && !growth.organism?.skinFlora && !isOld;
        if (standing.length === 0)
          return notCovered(what, relevant(cover, growth), isUrgent ? undefined : LESSER_WEIGHT);
        const isOnlyOral = standing.every(({ therapy }) => therapy.active.every(({ route }) => route === 'po'));
        if (!isOnlyOral || !isSterile(growth) || !['blood', 'brain', 'heart'].includes(growth.site))
          return lacksResult(growth, clinical);
        const names = namesOf(therapiesOf(standing));
        return found(`${what} has only oral ${names}, with no result to show that it is active`, standing[0]?.therapy, {
          weight: hours > SWITCHED_AFTER_HOURS && hasFever(clinical) === false ? LESSER_WEIGHT : undefined,
        });
      }),
  }),
  rule({
    id: 'resistantOrganism',
    title: 'Resistant organism',
    weight: 90,
    reason: 'microMismatch',
    hintID: 6,
    concern: 'cover',
    thresholds: {},
    check(clinical) {
      const { current, growths } = microbiologyOf(clinical);
      const named = namedInIndications(clinical);
      if (current.length === 0 && named.length === 0)
        return reviewable(clinical).length > 0 ? lacks('no recent culture') : [];
      const elsewhere = growths.filter(
        (growth) =>
          !isScreen(growth) && !mustBeTreated(growth) && (!isColoniser(growth) || isA(growth.organism, 'Fungi')),
      );
      return latestOf(elsewhere)
        .flatMap((growth) => {
          const cover = coverOf(growth, clinical);
          const meant = cover.filter(({ therapy }) => isGivenFor(therapy, growth, clinical));
          if (meant.length === 0 || (cover.every(fails) && daysTreated(growth, clinical) > SHORTEST_COURSE_DAYS))
            return [];
          if (!cover.every(fails)) return cover[0]?.verdict === 'unknown' ? lacksResult(growth, clinical) : [];
          // Wounds and swabs grow much that needs no cover.
          const isSurface =
            (growth.site === 'skin' || growth.site === 'other') &&
            !isA(growth.organism, ...AUREUS, 'Streptococcus', 'Pasteurella');
          const isSure = !isSurface && meant.some(({ therapy }) => isGivenFor(therapy, growth, clinical) === 'surely');
          const weight = isSure ? undefined : LESSER_WEIGHT;
          const isDoubtful = isSurface && !meant.some(({ isAcquired }) => isAcquired) && growth.tests.length === 0;
          return isDoubtful ? [] : notCovered(sayGrowth(growth, clinical), meant, weight);
        })
        .concat(named);
    },
  }),
  rule({
    id: 'wrongForSite',
    title: 'Wrong for the site',
    weight: 85,
    reason: 'changeAntimicrobial',
    hintID: null,
    concern: 'cover',
    thresholds: {},
    check: (clinical) => clinical.of('antimicrobial').flatMap((therapy) => outOfReach(therapy, clinical)),
  }),
];
