import { allergyTie, type Drug } from '#formulary/domain';
import { daysBefore } from '#kernel';
import { endOf } from '#patients/domain';
import { isSystemic } from '../picture/courses.js';
import {
  activityOf,
  isBlood,
  isScreen,
  isUrine,
  microbiologyOf,
  needsLongCourse,
  sayGrowth,
  type Growth,
} from '../picture/isolates.js';
import type { Picture } from '../picture/picture.js';
import { reviewable } from './course-rules.js';
import { found, inWords, lacks, namesOf, rule } from './rule.js';

export const RESISTANCE_COUNTS_FOR_DAYS = 365;

const excerptOf = (words: string) => (words.length > 160 ? `${words.slice(0, 160)}…` : words);

const diagnostic = (picture: Picture) => microbiologyOf(picture).growths.filter(({ culture }) => !isScreen(culture));

/** The patient's antimicrobials, by what each does against one isolate. */
function against(growth: Growth, picture: Picture) {
  const all = picture.of('antimicrobial').map((therapy) => ({ therapy, activity: activityOf(therapy, growth) }));
  const those = (wanted: string) => all.filter(({ activity }) => activity === wanted).map(({ therapy }) => therapy);
  return {
    active: those('active'),
    resistant: those('resistant'),
    unknown: those('unknown'),
    inactive: those('inactive'),
  };
}

const lacksResult = (growth: Growth, picture: Picture) =>
  lacks(
    `${sayGrowth(growth, picture)} has no susceptible or resistant result for ${namesOf(against(growth, picture).unknown)}`,
  );

/** S. aureus and fungi need longer than a culture counts for, so their courses are never taken as complete. */
function wasTreated(growth: Growth, { lines, moment }: Picture, days: number): boolean {
  if (needsLongCourse(growth)) return false;
  const enough = daysBefore(growth.culture.collected.at, -days);
  return lines.some((line) => {
    if (line.isActive || (endOf(line.order, moment.timeZone) ?? '') < enough) return false;
    const activity = activityOf({ drug: line.drug, active: [line] }, growth);
    return activity === 'active' || activity === 'unknown';
  });
}

/** Enough to prompt a review, and never to name a drug: it knows nothing of what reaches the site of the infection. */
function mayHaveNarrower({ breadth }: Drug, growths: Growth[], { chart, moment }: Picture): boolean {
  const isUsable = (drug: Drug) =>
    (drug.breadth ?? Infinity) < (breadth ?? 0) &&
    !drug.properties.includes('nephrotoxic') &&
    growths.every(({ tested }) => tested.get(drug) === 'S') &&
    // Only a beta-lactam counts for the blood, and a urinary drug only for urine.
    growths.every(({ culture }) => drug.properties.includes('betaLactam') || !isBlood(culture)) &&
    growths.every(({ culture }) => !drug.properties.includes('urineOnly') || isUrine(culture)) &&
    growths.every(({ isMrsa }) => !isMrsa || !drug.properties.includes('betaLactam')) &&
    !chart.patient.allergies?.some(({ substance }) => allergyTie(substance, drug, moment.knowledge.matcher));
  return [...(growths[0]?.tested.keys() ?? [])].some(isUsable);
}

export const CULTURE_RULES = [
  rule({
    ...{
      id: 'untreatedBloodCulture',
      title: 'Untreated blood culture',
      weight: 95,
      reason: 'microMismatch',
      hintID: 7,
    },
    concern: 'cover',
    thresholds: { days: [7, 'A course that ran this many days from the culture is complete'] },
    check: (picture, { days }) =>
      microbiologyOf(picture).growths.flatMap((growth) => {
        if (!growth.culture.specimen) return lacks(`the specimen of ${sayGrowth(growth, picture)} is not recorded`);
        const { active, unknown, resistant, inactive } = against(growth, picture);
        if (!isBlood(growth.culture) || active.length > 0) return [];
        if (resistant.length === 0 && wasTreated(growth, picture, days)) return [];
        if (unknown.length > 0) return lacksResult(growth, picture);
        const others = [...resistant, ...inactive];
        const why = others.length > 0 ? `is not covered by ${namesOf(others)}` : 'has no antimicrobial charted';
        const caveat = growth.organism?.skinFlora ? '. It is skin flora, and may be a contaminant' : '';
        return found(`${sayGrowth(growth, picture)} ${why}${caveat}`, others[0]);
      }),
  }),
  rule({
    ...{ id: 'unreadCulture', title: 'Unread culture', weight: 85, reason: 'microMismatch', hintID: null },
    concern: 'infection',
    thresholds: {},
    check: (picture) =>
      microbiologyOf(picture).current.flatMap(({ specimen, collected, unread, isPending }) => {
        const report = `the report on ${specimen?.toLowerCase() ?? 'a specimen'} of ${picture.on(collected)}`;
        if (isPending && unread === undefined) return lacks(`${report} is pending`);
        return unread === undefined
          ? []
          : found(`${report} needs a person to read it: "${excerptOf(unread)}"`, null, {
              basis: collected.at + unread,
            });
      }),
  }),
  rule({
    ...{ id: 'resistantOrganism', title: 'Resistant organism', weight: 90, reason: 'microMismatch', hintID: 6 },
    concern: 'cover',
    thresholds: {},
    check(picture) {
      if (microbiologyOf(picture).current.length === 0)
        return reviewable(picture).length > 0 ? lacks('no recent culture') : [];
      return diagnostic(picture).flatMap((growth) => {
        const { active, resistant, unknown } = against(growth, picture);
        if (active.length > 0) return [];
        if (resistant.length === 0) return unknown.length > 0 ? lacksResult(growth, picture) : [];
        return found(`${sayGrowth(growth, picture)} is resistant to ${namesOf(resistant)}`, resistant[0]);
      });
    },
  }),
  rule({
    ...{ id: 'narrowerOption', title: 'Narrower option', weight: 40, reason: 'changeAntimicrobial', hintID: 8 },
    concern: 'narrower',
    thresholds: { breadth: [3, 'For drugs of this breadth or more (1 to 5)'] },
    check(picture, { breadth }) {
      const growths = diagnostic(picture);
      const broad = picture
        .inCategory('antibacterial')
        .filter((each) => isSystemic(each) && (each.drug.breadth ?? 0) >= breadth);
      if (broad.length === 0 || growths.length === 0) return [];
      if (microbiologyOf(picture).current.some(({ unread }) => unread !== undefined))
        return lacks('a culture is unread');
      const pending = growths.find(({ tested, culture }) => tested.size === 0 || !culture.isFinal);
      if (pending) return lacks(`${sayGrowth(pending, picture)} has no final susceptibilities`);
      return broad.flatMap((therapy) => {
        if (!mayHaveNarrower(therapy.drug, growths, picture)) return [];
        const grown = inWords(growths.map((each) => sayGrowth(each, picture)));
        const review = `Review whether ${therapy.drug.name} is still needed for this infection and its site`;
        return found(`Susceptibilities are final for ${grown}. ${review}`, therapy);
      });
    },
  }),
  rule({
    ...{ id: 'resistanceHistory', title: 'Earlier resistance', weight: 30, reason: 'suggestMicroTesting', hintID: 24 },
    concern: 'other',
    thresholds: {},
    check(picture) {
      const since = picture.hoursAgo(RESISTANCE_COUNTS_FOR_DAYS * 24);
      const earlier = microbiologyOf(picture).earlier.filter(({ culture }) => culture.collected.at >= since);
      const judged = earlier.map((growth) => ({ growth, ...against(growth, picture) }));
      const last = judged.findLast(({ resistant, active }) => resistant.length > 0 && active.length === 0);
      if (last) {
        return found(
          `${sayGrowth(last.growth, picture)} was resistant to ${namesOf(last.resistant)}`,
          last.resistant[0],
        );
      }
      const untested = judged.findLast(({ unknown, growth }) => unknown.length > 0 && growth.tested.size === 0);
      return untested ? lacksResult(untested.growth, picture) : [];
    },
  }),
];
