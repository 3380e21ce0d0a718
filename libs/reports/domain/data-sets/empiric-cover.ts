import type { BodySite } from '#formulary/contract';
import { wordsOf, type Drug, type Knowledge } from '#formulary/domain';
import { Refusal, groupBy, sum, unique } from '#kernel';
import type { Figure } from '#reports/contract';
import type { IsolateRow } from '../charts/index.js';
import { NO_DATA, by, count, dataSet, rowOf, countOf, share, weightOf, wilson } from '../engine/index.js';
import { ISOLATE_ROWS, firstIsolates, rolledUp } from './isolates.js';

const USUAL_REGIMENS =
  'ceftriaxone, ceftriaxone + gentamicin, amoxicillin + gentamicin, piperacillin-tazobactam, piperacillin-tazobactam + vancomycin, meropenem';
const MOST_REGIMENS = 12;
const LEAST_ALIKE = 10;

/** Until `select` has run, a row is still only an isolate. */
interface Cover extends IsolateRow {
  readonly regimen?: string;
  /** Null where no result or rule tells. */
  readonly isCovered?: boolean | null;
  /** From 0 to 1. Null where nothing tells. */
  readonly chance?: number | null;
}

/** An address turns "+" into a space, so the drugs of a regimen are found among its words. */
function drugsIn(written: string, knowledge: Knowledge): Drug[] {
  const { matcher } = knowledge;
  const words = wordsOf(written).filter((word) => word !== 'and' && word !== 'plus');
  const drugs: Drug[] = [];
  for (let start = 0; start < words.length;) {
    let end = words.length;
    const here = () => matcher.named(words.slice(start, end).join(' '));
    while (end > start + 1 && !here()) end--;
    const drug = here() ?? (words[start]?.length === 3 ? knowledge.antimicrobialTested(words[start] ?? '') : null);
    if (drug?.drugClass !== 'antimicrobial') {
      const advice = 'Join the drugs of a regimen with +, and part regimens with commas.';
      throw new Refusal('UNKNOWN_DRUG', `"${words[start]}" is not a known antimicrobial. ${advice}`, 400);
    }
    drugs.push(drug);
    start = end;
  }
  return unique(drugs);
}

export function regimensIn(written: string | undefined, knowledge: Knowledge): Map<string, Drug[]> {
  const all = (written ?? USUAL_REGIMENS).split(/[,;|]/).map((each) => drugsIn(each, knowledge));
  const regimens = new Map(
    all.flatMap((drugs) => (drugs.length > 0 ? [[drugs.map(({ name }) => name).join(' + '), drugs]] : [])),
  );
  if (regimens.size === 0 || regimens.size > MOST_REGIMENS)
    throw new Refusal('INVALID_REGIMENS', `Give from 1 to ${MOST_REGIMENS} regimens.`, 400);
  return regimens;
}

/** What a regimen does against each isolate. One that lacks a result takes the chance of those like it that have one. */
function judged(drugs: Drug[], rows: readonly IsolateRow[], site: BodySite | undefined): Cover[] {
  const alongside = drugs.map(({ name }) => name);
  const judge = (row: IsolateRow) => {
    const exposure = { route: null, site: site ?? row.bodySite, alongside };
    const verdicts = drugs.map((drug) => row.knowledge.activities.of(row.isolate, { drug, ...exposure }).verdict);
    const those = (...wanted: string[]) => alongside.filter((_, at) => wanted.includes(verdicts[at] ?? ''));
    const [working, unknown] = [those('active', 'likely'), those('unknown')];
    const tested = row.results.map(({ antimicrobial }) => antimicrobial);
    return { row, working, unknown, tested, isCovered: working.length > 0 || (unknown.length > 0 ? null : false) };
  };
  // Isolates that read alike stand together once they are rolled up, and need judging only once.
  let last: ReturnType<typeof judge> | undefined;
  const all = rows.map((row) => {
    const isAlike = last?.row.isolate === row.isolate && last.row.bodySite === row.bodySite;
    return (last = last && isAlike ? rowOf(last, { row }) : judge(row));
  });
  const byOrganism = groupBy(all, ({ row }) => row.organism);
  const chances = new Map<string, number | null>();
  function chanceOf(organism: string, unknown: string[]): number | null {
    const key = [organism, ...unknown].join();
    if (!chances.has(key)) {
      const alike = (byOrganism.get(organism) ?? []).filter(
        ({ tested, working }) =>
          unknown.every((drug) => tested.includes(drug)) && working.every((drug) => unknown.includes(drug)),
      );
      const [known, covered] = [alike, alike.filter(({ isCovered }) => isCovered)].map((some) =>
        countOf(some.map(({ row }) => row)),
      ) as [number, number];
      chances.set(key, known >= LEAST_ALIKE ? covered / known : null);
    }
    return chances.get(key) ?? null;
  }
  return all.map(({ row, isCovered, unknown, tested }) => {
    const isUntested = isCovered === null && !unknown.some((drug) => tested.includes(drug));
    const chance = isCovered === null ? (isUntested ? chanceOf(row.organism, unknown) : null) : Number(isCovered);
    return rowOf(row, { regimen: alongside.join(' + '), isCovered, chance });
  });
}

/** The weighted-incidence syndromic combination antibiogram. What is not known widens the interval, and never raises the figure. */
function wisca(rows: readonly Cover[]): Figure {
  const all = countOf(rows);
  const answered = countOf(rows.filter(({ isCovered }) => typeof isCovered === 'boolean'));
  if (answered === 0) return { ...NO_DATA, denominator: all };
  const least = sum(rows.map((row) => (row.chance ?? 0) * weightOf(row))) / all;
  const most = sum(rows.map((row) => (row.chance ?? 1) * weightOf(row))) / all;
  return {
    value: 100 * least,
    numerator: countOf(rows.filter(({ isCovered }) => isCovered)),
    denominator: all,
    interval: [wilson(least * answered, answered)[0], wilson(most * answered, answered)[1]],
  };
}

const siteOfRow = ({ bodySite }: IsolateRow) => bodySite;
const isUrinary = (site: BodySite | null) => site === 'bladder' || site === 'kidney';
const syndromesAt = ({ bodySite, knowledge }: IsolateRow) =>
  knowledge.data.syndromes.filter(
    (each) =>
      each.kind !== 'notInfection' && (each.bodySite === bodySite || (isUrinary(each.bodySite) && isUrinary(bodySite))),
  );

export const empiricCover = dataSet<Cover>({
  ...ISOLATE_ROWS,
  label: 'Empiric cover',
  select(all, scope, stepOf) {
    const { rows, leftOut } = firstIsolates(all, {});
    const knowledge = rows[0]?.knowledge;
    if (!knowledge) return { rows: [], leftOut };
    const [syndrome] = knowledge.syndromes.read(scope.syndrome ?? null);
    const regimens = [...regimensIn(scope.regimen, knowledge).values()];
    const rolled = rolledUp(rows, stepOf);
    return { rows: regimens.flatMap((drugs) => judged(drugs, rolled, syndrome?.bodySite ?? undefined)), leftOut };
  },
  groupings: {
    ...ISOLATE_ROWS.groupings,
    regimen: by('Regimen', ({ regimen }) => regimen ?? null),
    syndrome: {
      ...by('Syndrome', (row) => syndromesAt(row).map(({ name }) => name)),
      through: [siteOfRow],
      accepts: (row, words) => row.knowledge.syndromes.read(words).some((each) => syndromesAt(row).includes(each)),
      isHidden: true,
    },
    cover: {
      ...by('Cover', ({ isCovered }) => (isCovered ? 'Covered' : isCovered === false ? 'Not covered' : 'Not known')),
      isHidden: true,
    },
  },
  columns: ['organism', 'specimen', 'regimen', 'cover'],
  measures: {
    cover: {
      ...share<Cover>(
        'Expected cover',
        `The share of first isolates that at least one drug of the regimen treats at their site, by the laboratory's result or else by inference (WISCA). An isolate that lacks a result takes the share among ${LEAST_ALIKE} or more of its species that have one and that the other drugs also fail. With none to go by, it counts as not covered, and as covered at the top of the 95% interval.`,
        ({ isCovered }) => isCovered === true,
        'isolates are known to be covered',
      ),
      decimals: 0,
      estimate: wisca,
    },
    coverIsolates: count('Isolates', 'The first isolates that a regimen was set against, with an answer or not.'),
    uncovered: count(
      'Not covered',
      'The first isolates that no drug of the regimen treats.',
      ({ isCovered }) => isCovered === false,
    ),
    coverUnknown: count(
      'Not known',
      'The first isolates for which no result or rule tells whether the regimen treats them.',
      ({ isCovered }) => isCovered === null,
    ),
  },
});
