import { isA } from '#formulary/domain';
import type { Culture } from '#patients/contract';
import { checklistsOf, isOpen } from '../clinical-state/checklists.js';
import {
  coverOf,
  fails,
  infectionsOf,
  isColoniser,
  isLikelyContaminant,
  pathogensOf,
  works,
} from '../clinical-state/infections.js';
import {
  C_DIFFICILE,
  isScreen,
  isSterile,
  microbiologyOf,
  sayGrowth,
  type Growth,
} from '../clinical-state/isolates.js';
import type { ClinicalState } from '../clinical-state/clinical-state.js';
import { lacksResult } from './cover-rules.js';
import { found, lacks, namesOf, rule } from './rule.js';

const RESISTANCE_COUNTS_FOR_DAYS = 365;
/** Its flags end when the team has reviewed the patient. */
export const REVIEWED_RULE = 'seriousIsolate';

const [CONTAMINANT_WEIGHT, DOUBTFUL_WEIGHT] = [20, 45];

const excerptOf = (words: string) => (words.length > 160 ? `${words.slice(0, 160)}…` : words);

/** What follows the growth's name in its flag, and the weight if it is less than the rule's. */
function gravityOf(growth: Growth, clinical: ClinicalState): [words: string, weight?: number] | undefined {
  const { organism, specimen, culture, text } = growth;
  if (isA(organism, C_DIFFICILE) && !isSterile(growth))
    return text.lacksToxin ? ['has no free toxin, and may be carriage', DOUBTFUL_WEIGHT] : ["needs the team's review"];
  if (isLikelyContaminant(growth, clinical))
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
    id: REVIEWED_RULE,
    title: 'Serious isolate',
    weight: 70,
    reason: 'other',
    hintID: 22,
    thresholds: {},
    concern: 'infection',
    check(clinical) {
      const placeOf = ({ name, specimen, culture }: Growth) => `${name} ${specimen?.name ?? culture.specimen}`;
      const latest = new Map(microbiologyOf(clinical).stay.growths.map((growth) => [placeOf(growth), growth]));
      return [...latest].flatMap(([place, growth]) => {
        const [words, weight] = gravityOf(growth, clinical) ?? [];
        const basis = [place, growth.culture.collected.at, ...growth.markers].join();
        return words ? found(`${sayGrowth(growth, clinical)} ${words}`, null, { weight, basis }) : [];
      });
    },
  }),
  rule({
    id: 'unreadCulture',
    title: 'Unread culture',
    weight: 85,
    reason: 'microMismatch',
    hintID: null,
    concern: 'infection',
    thresholds: {},
    check: (clinical) =>
      microbiologyOf(clinical).current.flatMap(({ specimen, collected, unread, isPending }: Culture) => {
        const report = `the report on ${specimen?.toLowerCase() ?? 'a specimen'} of ${clinical.on(collected)}`;
        if (isPending && unread === undefined) return lacks(`${report} is pending`);
        return unread === undefined
          ? []
          : found(`${report} needs a person to read it: "${excerptOf(unread)}"`, null, {
              basis: collected.at + unread,
            });
      }),
  }),
  rule({
    id: 'bloodChecklist',
    title: 'Checklist open',
    weight: 50,
    reason: 'other',
    hintID: 22,
    thresholds: {},
    concern: 'other',
    check: (clinical) =>
      checklistsOf(clinical).flatMap(({ title, about, items }) => {
        const left = items.filter(isOpen).map(({ label }) => label.toLowerCase());
        return left.length > 0 ? found(`${about} still needs: ${left.join('; ')}`, null, { basis: title + about }) : [];
      }),
  }),
  rule({
    id: 'resistanceHistory',
    title: 'Earlier resistance',
    weight: 30,
    reason: 'suggestMicroTesting',
    hintID: 24,
    concern: 'other',
    thresholds: {},
    check(clinical) {
      const { earlier, growths } = microbiologyOf(clinical);
      const since = clinical.hoursAgo(RESISTANCE_COUNTS_FOR_DAYS * 24);
      // This stay's own results say more than history does.
      if (pathogensOf(clinical).some(({ tests }) => tests.length > 0)) return [];
      const history = [
        ...earlier.filter((each) => each.culture.collected.at >= since && !isColoniser(each)),
        ...growths.filter(isScreen),
      ];
      const judged = history.map((growth) => {
        const cover = coverOf(growth, clinical);
        const bearsOn = cover.filter(({ therapy }) => {
          const infections = infectionsOf(therapy, clinical);
          return infections.length === 0 || infections.some(({ bodySite }) => mayCause(growth, bodySite));
        });
        const resisted = cover.some(works) ? [] : bearsOn.filter((each) => fails(each) && each.isAcquired);
        return { growth, cover, resisted: resisted.map(({ therapy }) => therapy) };
      });
      const last = judged.findLast(({ resisted }) => resisted.length > 0);
      if (last)
        return found(
          `${sayGrowth(last.growth, clinical)} was resistant to ${namesOf(last.resisted)}`,
          last.resisted[0],
        );
      const untested = judged.findLast(
        ({ cover, growth }) => cover[0]?.verdict === 'unknown' && growth.tests.length === 0 && !isScreen(growth),
      );
      return untested ? lacksResult(untested.growth, clinical) : [];
    },
  }),
];
