import { randomBeta, randomGamma, randomLcg } from 'd3-random';
import type { BodySite } from '#formulary/contract';
import { wordsOf, type Drug, type Knowledge } from '#formulary/domain';
import { Refusal, groupBy, sum, unique } from '#kernel';
import type { Figure } from '#reports/contract';
import type { IsolateRow } from '../charts/index.js';
import { NO_DATA, by, count, dataSet, rowOf, share } from '../engine/index.js';
import { ISOLATE_ROWS, firstIsolates } from './isolates.js';

const USUAL_REGIMENS =
  'ceftriaxone, ceftriaxone + gentamicin, amoxicillin + gentamicin, piperacillin-tazobactam, piperacillin-tazobactam + vancomycin, meropenem';
const MOST_REGIMENS = 12;
const DRAWS = 1000;

/** Until `select` has run, a row is still only an isolate. */
interface Cover extends IsolateRow {
  readonly regimen?: string;
  /** Null where no result or rule tells. */
  readonly isCovered?: boolean | null;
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

function isCoveredBy(drugs: Drug[], { isolate, knowledge }: IsolateRow, site: BodySite): boolean | null {
  const alongside = drugs.map(({ name }) => name);
  const verdicts = drugs.map(
    (drug) => knowledge.activities.of(isolate, { drug, route: null, site, alongside }).verdict,
  );
  if (verdicts.includes('active') || verdicts.includes('likely')) return true;
  return verdicts.includes('unknown') ? null : false;
}

/** The weighted-incidence syndromic combination antibiogram (Bielicki 2016, doi 10.1093/jac/dkv397), with flat priors. */
function wisca(rows: readonly Cover[]): Figure {
  const pathogens = [...groupBy(rows, ({ organism }) => organism)]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([, own]) => ({
      isolates: own.length,
      covered: own.filter(({ isCovered }) => isCovered).length,
      tested: own.filter(({ isCovered }) => typeof isCovered === 'boolean').length,
    }));
  const [numerator, denominator] = [
    sum(pathogens.map((each) => each.covered)),
    sum(pathogens.map((each) => each.tested)),
  ];
  if (denominator === 0) return { ...NO_DATA, denominator };
  const mean = sum(pathogens.map(({ isolates, covered, tested }) => ((1 + isolates) * (1 + covered)) / (2 + tested)));

  // Seeded, so that a report gives the same interval each time.
  const source = randomLcg(0.5);
  const samplers = pathogens.map(({ isolates, covered, tested }) => ({
    weight: randomGamma.source(source)(1 + isolates),
    cover: randomBeta.source(source)(1 + covered, 1 + tested - covered),
  }));
  const draws = Float64Array.from({ length: DRAWS }, () => {
    const weights = samplers.map(({ weight }) => weight());
    return (100 * sum(samplers.map(({ cover }, at) => cover() * (weights[at] ?? 0)))) / sum(weights);
  }).sort();
  const at = (quantile: number) => draws[Math.round(quantile * (DRAWS - 1))] ?? 0;
  return {
    value: (100 * mean) / (pathogens.length + rows.length),
    numerator,
    denominator,
    interval: [at(0.025), at(0.975)],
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
  select(all, scope) {
    const { rows, leftOut } = firstIsolates(all, {});
    const knowledge = rows[0]?.knowledge;
    if (!knowledge) return { rows: [], leftOut };
    const [syndrome] = knowledge.syndromes.read(scope.syndrome ?? null);
    const judged = [...regimensIn(scope.regimen, knowledge)].flatMap(([regimen, drugs]) =>
      rows.map((row) =>
        rowOf(row, { regimen, isCovered: isCoveredBy(drugs, row, syndrome?.bodySite ?? row.bodySite) }),
      ),
    );
    return { rows: judged, leftOut };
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
        "The share of first isolates that at least one drug of the regimen treats at their site, by the laboratory's result or else by inference. Each organism is weighted by how often it grew (WISCA), and one with few results is drawn towards 50%. The interval is a 95% credible one, from 1,000 draws.",
        ({ isCovered }) => isCovered === true,
        'isolates with an answer',
        ({ isCovered }) => typeof isCovered === 'boolean',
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
  },
});
