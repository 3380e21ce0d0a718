import { isA } from '#formulary/domain';
import type { Culture } from '#patients/contract';
import { checklistsOf, isOpen } from '../picture/checklists.js';
import {
  coverOf,
  fails,
  infectionsOf,
  isColoniser,
  isLikelyContaminant,
  pathogensOf,
  works,
} from '../picture/infections.js';
import { C_DIFFICILE, isScreen, isSterile, microbiologyOf, sayGrowth, type Growth } from '../picture/isolates.js';
import type { Picture } from '../picture/picture.js';
import { lacksResult } from './cover-rules.js';
import { found, lacks, namesOf, rule } from './rule.js';

const RESISTANCE_COUNTS_FOR_DAYS = 365;
/** Its flags end when the team has reviewed the patient. */
export const REVIEWED_RULE = 'seriousIsolate';

const [CONTAMINANT_WEIGHT, DOUBTFUL_WEIGHT] = [20, 45];

const excerptOf = (words: string) => (words.length > 160 ? `${words.slice(0, 160)}…` : words);

/** What follows the growth's name in its flag, and the weight if it is less than the rule's. */
function gravityOf(growth: Growth, picture: Picture): [words: string, weight?: number] | undefined {
  const { organism, specimen, culture, text } = growth;
  if (isA(organism, C_DIFFICILE) && !isSterile(growth))
    return text.lacksToxin ? ['has no free toxin, and may be carriage', DOUBTFUL_WEIGHT] : ["needs the team's review"];
  if (isLikelyContaminant(growth, picture))
    return ['is skin flora in one culture, and a likely contaminant', CONTAMINANT_WEIGHT];
  if (isSterile(growth))
    return [`is from a sterile site${organism || text.kind === 'mixed' ? '' : ', and is not a known organism'}`];
  if (specimen || isA(organism, 'Viruses')) return undefined;
  return [
    `may be from a sterile site: its specimen is not ${culture.specimen ? 'known' : 'recorded'}`,
    DOUBTFUL_WEIGHT,
  ];
}

/** Whether an organism that the patient carries could be behind what a drug is for. */
function mayCause({ organism }: Growth, site: string | null): boolean {
  if (isA(organism, 'Staphylococcus')) return !['bladder', 'kidney', 'gut', 'abdomen'].includes(site ?? '');
  return !['skin', 'throat', 'gut'].includes(site ?? '');
}

export const CULTURE_RULES = [
  rule({
    ...{ id: REVIEWED_RULE, title: 'Serious isolate', weight: 70, reason: 'other', hintID: 22, thresholds: {} },
    concern: 'infection',
    check(picture) {
      const placeOf = ({ name, specimen, culture }: Growth) => `${name} ${specimen?.name ?? culture.specimen}`;
      const latest = new Map(microbiologyOf(picture).stay.growths.map((growth) => [placeOf(growth), growth]));
      return [...latest].flatMap(([place, growth]) => {
        const [words, weight] = gravityOf(growth, picture) ?? [];
        const basis = [place, growth.culture.collected.at, ...growth.markers].join();
        return words ? found(`${sayGrowth(growth, picture)} ${words}`, null, { weight, basis }) : [];
      });
    },
  }),
  rule({
    ...{ id: 'unreadCulture', title: 'Unread culture', weight: 85, reason: 'microMismatch', hintID: null },
    concern: 'infection',
    thresholds: {},
    check: (picture) =>
      microbiologyOf(picture).current.flatMap(({ specimen, collected, unread, isPending }: Culture) => {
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
    ...{ id: 'bloodChecklist', title: 'Checklist open', weight: 50, reason: 'other', hintID: 22, thresholds: {} },
    concern: 'other',
    check: (picture) =>
      checklistsOf(picture).flatMap(({ title, about, items }) => {
        const left = items.filter(isOpen).map(({ label }) => label.toLowerCase());
        return left.length > 0 ? found(`${about} still needs: ${left.join('; ')}`, null, { basis: title + about }) : [];
      }),
  }),
  rule({
    ...{ id: 'resistanceHistory', title: 'Earlier resistance', weight: 30, reason: 'suggestMicroTesting', hintID: 24 },
    concern: 'other',
    thresholds: {},
    check(picture) {
      const { earlier, growths } = microbiologyOf(picture);
      const since = picture.hoursAgo(RESISTANCE_COUNTS_FOR_DAYS * 24);
      // This stay's own results say more than history does.
      if (pathogensOf(picture).some(({ tests }) => tests.length > 0)) return [];
      const history = [
        ...earlier.filter((each) => each.culture.collected.at >= since && !isColoniser(each)),
        ...growths.filter(isScreen),
      ];
      const judged = history.map((growth) => {
        const cover = coverOf(growth, picture);
        const bearsOn = cover.filter(({ therapy }) => {
          const infections = infectionsOf(therapy, picture);
          return infections.length === 0 || infections.some(({ bodySite }) => mayCause(growth, bodySite));
        });
        const resisted = cover.some(works) ? [] : bearsOn.filter((each) => fails(each) && each.isAcquired);
        return { growth, cover, resisted: resisted.map(({ therapy }) => therapy) };
      });
      const last = judged.findLast(({ resisted }) => resisted.length > 0);
      if (last)
        return found(`${sayGrowth(last.growth, picture)} was resistant to ${namesOf(last.resisted)}`, last.resisted[0]);
      const untested = judged.findLast(
        ({ cover, growth }) => cover[0]?.verdict === 'unknown' && growth.tests.length === 0 && !isScreen(growth),
      );
      return untested ? lacksResult(untested.growth, picture) : [];
    },
  }),
];
