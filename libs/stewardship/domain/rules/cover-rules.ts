import { BODY_SITES } from '#formulary/contract';
import { isA, readIsolates, type Activity } from '#formulary/domain';
import { daysBefore, unique } from '#kernel';
import { endOf } from '#patients/domain';
import type { Therapy } from '../picture/courses.js';
import { activityOf, coverOf, fails, infectionsOf, isColoniser, isProphylaxis } from '../picture/infections.js';
import { isSameTract, isUncovered, pathogensOf, syndromesOf } from '../picture/infections.js';
import { AUREUS, C_DIFFICILE, isScreen, isSterile, latestOf, microbiologyOf } from '../picture/isolates.js';
import { sayGrowth, type Growth } from '../picture/isolates.js';
import type { Picture } from '../picture/picture.js';
import { reviewable } from './course-rules.js';
import { found, inWords, lacks, namesOf, rule, type Finding } from './rule.js';

type Judged = Activity & { readonly therapy: Therapy };

const LESSER_WEIGHT = 60;

const therapiesOf = (cover: readonly Judged[]) => cover.map(({ therapy }) => therapy);

/** The laboratory's own word stands bare, and whatever is inferred says so. */
const sayReason = ({ reason, source }: Activity) =>
  source ? `${reason} (inferred: ${source.replace(/^(Model-written and )?unverified$/, 'unverified')})` : reason;

export function lacksResult(growth: Growth, picture: Picture): Finding[] {
  const unknown = coverOf(growth, picture).filter(({ verdict }) => verdict === 'unknown');
  const names = namesOf(therapiesOf(unknown));
  return lacks(`${sayGrowth(growth, picture)} has no susceptible or resistant result for ${names}`);
}

/** Its words name only the charted drugs: what to give instead is for the team. */
function notCovered(what: string, cover: readonly Judged[], weight?: number): Finding[] {
  const [best] = cover;
  if (!best) return found(`${what} has no antimicrobial charted`, null, { weight });
  const claim = `${what} is not ${best.verdict === 'inactive' ? '' : 'reliably '}covered by ${namesOf(therapiesOf(cover))}`;
  const nearest = cover.find(({ isAcquired }) => isAcquired) ?? best;
  const why = cover.length > 1 ? `${nearest.therapy.drug.name}: ${sayReason(nearest)}` : sayReason(nearest);
  return found(`${claim}. ${why.charAt(0).toUpperCase()}${why.slice(1)}`, nearest.therapy, { weight, basis: claim });
}

/** S. aureus, fungi, and infections of bone or heart need longer than a culture counts for. */
function wasTreated(growth: Growth, picture: Picture, days: number): boolean {
  const needsLonger =
    isA(growth.organism, ...AUREUS, 'Fungi', 'Listeria') || growth.site === 'bone' || growth.site === 'heart';
  if (needsLonger && isSterile(growth)) return false;
  const enough = daysBefore(growth.culture.collected.at, -days);
  return picture.lines.some(
    (line) =>
      line.drug.drugClass === 'antimicrobial' &&
      !line.isActive &&
      (endOf(line.order, picture.moment.timeZone) ?? '') >= enough &&
      !fails(activityOf({ drug: line.drug, active: [line] }, growth, picture)),
  );
}

const mustBeTreated = (growth: Growth) =>
  (isSterile(growth) && !isA(growth.organism, 'Viruses')) || growth.organism?.elsewhere === 'pathogen';

/** Whether a drug is given for the infection that this growth, from a site that is not sterile, may be causing. */
function isGivenFor(therapy: Therapy, growth: Growth, picture: Picture): boolean {
  const category = isA(growth.organism, 'Fungi')
    ? 'antifungal'
    : isA(growth.organism, 'Viruses')
      ? 'antiviral'
      : 'antibacterial';
  if (therapy.drug.category !== category || isProphylaxis(therapy, picture)) return false;
  const named = syndromesOf(therapy, picture).filter(({ kind }) => kind !== 'unsourced');
  const sites = named.map(({ bodySite }) => (bodySite === 'blood' || bodySite === null ? growth.site : bodySite));
  if (named.length > 0) return sites.some((site) => isSameTract(site, growth.site) || growth.site === 'other');
  return !pathogensOf(picture).some(isSterile);
}

/** The organisms that an indication names, such as "MRSA pneumonia", where no culture has shown them. */
function namedInIndications(picture: Picture): Finding[] {
  const { knowledge } = picture.moment;
  const treating = picture.of('antimicrobial').filter((therapy) => !isProphylaxis(therapy, picture));
  const grown = microbiologyOf(picture).growths;
  const texts = unique(treating.flatMap(({ active }) => active.flatMap(({ order }) => order.indication ?? [])));
  return texts.flatMap((text) => {
    if (/histor|previous|prior|past|h\/o|coloni[sz]|carri|screen|swab|risk|rule out|exclu|\?/i.test(text)) return [];
    const site = knowledge.syndromes.read(text).find(({ bodySite }) => bodySite)?.bodySite;
    const organismText = text.replace(/candida?emia|candidiasis/i, 'Candida').replace(/\bgas gangrene/i, '');
    const isolates =
      knowledge.organisms.mentionedIn(organismText).length > 0
        ? readIsolates([{ organismText, susceptibilities: [] }], knowledge)
        : [];
    return isolates.flatMap((isolate) => {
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
function outOfReach(therapy: Therapy, picture: Picture): Finding[] {
  const infections = infectionsOf(therapy, picture);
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
        const byRoute = active.map(({ route }) => picture.moment.knowledge.activities.reach({ drug, route, site }));
        return byRoute.includes(null) ? null : (byRoute[0] ?? null);
      };
      const why = reachOf(therapy);
      const isHelped = picture
        .inCategory(therapy.drug.category)
        .some((other) => !isProphylaxis(other, picture) && !reachOf(other));
      const isSaid = pathogensOf(picture).some(
        (growth) => growth.site === site && mustBeTreated(growth) && isUncovered(growth, picture),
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
    ...{ id: 'untreatedBloodCulture', title: 'Not covered', weight: 95, reason: 'microMismatch', hintID: 7 },
    concern: 'cover',
    thresholds: { days: [7, 'A course that ran this many days from the culture is complete'] },
    check: (picture, { days }) =>
      latestOf(pathogensOf(picture).filter(mustBeTreated)).flatMap((growth) => {
        const cover = coverOf(growth, picture);
        const isGrave = isSterile(growth) || isA(growth.organism, C_DIFFICILE);
        const standing = cover.filter((each) => !fails(each));
        if (standing.some(({ verdict }) => verdict !== 'unknown')) return [];
        if (wasTreated(growth, picture, isGrave ? days : 0)) return [];
        const what = sayGrowth(growth, picture);
        if (standing.length === 0)
          return notCovered(what, cover, isGrave && !growth.organism?.skinFlora ? undefined : LESSER_WEIGHT);
        const isOnlyOral = standing.every(({ therapy }) => therapy.active.every(({ route }) => route === 'po'));
        if (!isOnlyOral || !isSterile(growth) || !['blood', 'brain', 'heart'].includes(growth.site))
          return lacksResult(growth, picture);
        const names = namesOf(therapiesOf(standing));
        return found(`${what} has only oral ${names}, with no result to show that it is active`, standing[0]?.therapy);
      }),
  }),
  rule({
    ...{ id: 'resistantOrganism', title: 'Resistant organism', weight: 90, reason: 'microMismatch', hintID: 6 },
    concern: 'cover',
    thresholds: {},
    check(picture) {
      const { current, growths } = microbiologyOf(picture);
      const named = namedInIndications(picture);
      if (current.length === 0 && named.length === 0)
        return reviewable(picture).length > 0 ? lacks('no recent culture') : [];
      const elsewhere = growths.filter(
        (growth) =>
          !isScreen(growth) && !mustBeTreated(growth) && (!isColoniser(growth) || isA(growth.organism, 'Fungi')),
      );
      return latestOf(elsewhere)
        .flatMap((growth) => {
          const cover = coverOf(growth, picture);
          const meant = cover.filter(({ therapy }) => isGivenFor(therapy, growth, picture));
          if (meant.length === 0 || wasTreated(growth, picture, 3)) return [];
          if (!cover.every(fails)) return cover[0]?.verdict === 'unknown' ? lacksResult(growth, picture) : [];
          // Wounds and swabs grow much that needs no cover.
          const isSurface =
            (growth.site === 'skin' || growth.site === 'other') &&
            !isA(growth.organism, ...AUREUS, 'Streptococcus', 'Pasteurella');
          const weight = isSurface ? LESSER_WEIGHT : undefined;
          const isDoubtful = isSurface && !meant.some(({ isAcquired }) => isAcquired) && growth.tests.length === 0;
          return isDoubtful ? [] : notCovered(sayGrowth(growth, picture), meant, weight);
        })
        .concat(named);
    },
  }),
  rule({
    ...{ id: 'wrongForSite', title: 'Wrong for the site', weight: 85, reason: 'changeAntimicrobial', hintID: null },
    concern: 'cover',
    thresholds: {},
    check: (picture) => picture.of('antimicrobial').flatMap((therapy) => outOfReach(therapy, picture)),
  }),
];
