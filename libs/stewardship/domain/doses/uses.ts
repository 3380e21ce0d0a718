import type { DoseRow } from '#formulary/contract';
import { holdsWords, isModifiedRelease, keyOf, statesWords, type DoseRange, type Knowledge } from '#formulary/domain';
import { Memo, groupBy } from '#kernel';
import type { Line } from '../clinical-state/courses.js';
import type { ClinicalState } from '../clinical-state/clinical-state.js';

/** The rows that an order may be judged by. Each use is a plain row with those that adjust it. */
export interface Uses {
  readonly forMost: readonly DoseRange[][];
  /** Empty where no dose is too low. */
  readonly forLeast: readonly DoseRange[][];
  /** The indication or product that chose them. */
  readonly chosenBy: string | null;
}

const INFECTION =
  /infect|itis\b|abscess|sepsis|septic|a?emia\b|empyema|ulcer|wound|\b(influenza|flu|covid|mrsa|mssa|vre|esbl|bite)\b/i;
const PREVENTIVE = /\b(prophyla|prevent|proph\b)/i;
const LONG_TERM = /\b(secondary|long.?term|lifelong|indefinite|maintenance|suppress\w*)\b/i;
/** A clot of long ago may be on a lower dose now, and one that is prevented a second time on a full one. */
const OLD_CLOT = /\b(previous|prior|past|history|hx|h\/o|old|ago|extended|months|(19|20)\d\d)\b/i;
const CLOT_IS_OLD_AFTER_HOURS = 150 * 24;
/** These need the same dose however long they have stood. */
const LASTING = ['atrial fibrillation', 'mechanical valve'];

function byProduct(ranges: DoseRange[], drugText: string): DoseRange[] {
  const isOf = (words: string) =>
    keyOf(words) === 'modified release' ? isModifiedRelease(drugText) : holdsWords(drugText, words);
  const own = ranges.filter(({ row }) => row.products.some(isOf));
  return own.length > 0 ? own : ranges.filter(({ row }) => row.products.length === 0);
}

function work(line: Line, groups: readonly DoseRow['ageGroup'][], knowledge: Knowledge, isOld: boolean): Uses {
  const { drug, order, route } = line;
  const fitting = knowledge.doses
    .of(drug.name)
    .filter(({ row }) => groups.includes(row.ageGroup) && (!route || row.routes.some((each) => each === route)));
  const keyOfUse = ({ row }: DoseRange) => [row.ageGroup, row.routes, row.products, row.indications].join('|');
  const all = [...groupBy(byProduct(fitting, order.drugText), keyOfUse).values()];

  const indication = order.indication ?? '';
  const syndromes = knowledge.syndromes.read(indication).map(({ name }) => keyOf(name));
  const isNamed = (words: string) =>
    knowledge.entries('syndromes').has(keyOf(words))
      ? syndromes.includes(keyOf(words))
      : statesWords(indication, words);
  const indicationsOf = ([first]: DoseRange[]) => first?.row.indications ?? [];
  const general = all.filter((use) => indicationsOf(use).length === 0);
  const named = all.filter((use) => indicationsOf(use).some(isNamed));
  const chosenBy = named.flatMap(indicationsOf).find(isNamed) ?? null;

  const isPreventive =
    PREVENTIVE.test(indication) || (drug.category === 'anticoagulant' && /\brisk\b/i.test(indication));
  if (isPreventive || syndromes.some((name) => name.includes('prophylaxis'))) {
    // "PJP prophylaxis" names the infection too.
    const preventive = all.filter((use) => indicationsOf(use).includes('prophylaxis'));
    if (drug.drugClass === 'antimicrobial' && preventive.length > 0 && !syndromes.includes('surgical prophylaxis')) {
      return { forMost: preventive, forLeast: [], chosenBy: 'prophylaxis' };
    }
    if (drug.drugClass === 'antimicrobial') return { forMost: all, forLeast: [], chosenBy: null };
    // "VTE risk" and "PE despite prophylaxis" may be either.
    const isClear =
      named.length === 1 && syndromes.some((name) => name === 'vte prophylaxis' || LASTING.includes(name));
    if (!isClear) return { forMost: all, forLeast: all, chosenBy: null };
  }
  const isSettled =
    LONG_TERM.test(indication) || (drug.category === 'anticoagulant' && (isOld || OLD_CLOT.test(indication)));
  if (isSettled && !syndromes.some((name) => LASTING.includes(name)))
    return { forMost: all, forLeast: all, chosenBy: null };
  if (named.length > 0) return { forMost: named, forLeast: named, chosenBy };
  const isOrdinary = general.length > 0 && (syndromes.length > 0 || INFECTION.test(indication));
  return { forMost: isOrdinary ? general : all, forLeast: isOrdinary ? general : all, chosenBy: null };
}

const known = new WeakMap<Knowledge, Memo<Uses>>();

export function usesOf(line: Line, groups: readonly DoseRow['ageGroup'][], clinical: ClinicalState): Uses {
  const [{ knowledge }, { start }] = [clinical.moment, line.order];
  const isOld =
    line.drug.category === 'anticoagulant' && start !== null && clinical.hoursSince(start) > CLOT_IS_OLD_AFTER_HOURS;
  const key = [isOld, line.drug.name, line.route, line.order.drugText, line.order.indication, groups].join('\n');
  const remembered = known.get(knowledge) ?? new Memo<Uses>();
  known.set(knowledge, remembered);
  return remembered.of(key, () => work(line, groups, knowledge, isOld));
}
