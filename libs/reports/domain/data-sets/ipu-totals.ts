import { Refusal, groupBy, sum } from '#kernel';
import type { Figure } from '#reports/contract';
import {
  NOWHERE,
  NO_DATA,
  START_OF,
  by,
  countOf,
  dataSet,
  wholeMonths,
  type DataSet,
  type Grouping,
  type Measure,
  type Row,
} from '../engine/index.js';
import type { IpuFact } from '../facts/ipus.js';
import { LEAST_COUNT, namedAmong } from './small-counts.js';

const POOLED = 'Other drugs';
const WITHHELD: Figure = { ...NO_DATA, withheld: true };

/** Several requests of one month. With no `weight`, the month had too few to show. */
interface Cell extends Row {
  readonly drug: string;
  readonly costDollars: number | null;
}

type Request = Pick<IpuFact, 'day' | 'drug' | 'decision' | 'costDollars'>;

/**
 * Whatever is asked is then a sum of these cells, each of at least five requests, so no filter or difference of totals
 * can give away a smaller count. The running month grows by fives, with no drug or cost, so that watching it gives none away.
 */
function cellsOf(month: string, requests: readonly Request[], isRunning: boolean): Cell[] {
  const place = { day: month, patientId: null, place: NOWHERE };
  const counted = isRunning ? requests.slice(0, requests.length - (requests.length % LEAST_COUNT)) : requests;
  if (counted.length < LEAST_COUNT) return [{ ...place, drug: POOLED, costDollars: null }];

  const counts = [...groupBy(counted, ({ drug }) => drug)].map(([drug, own]) => [drug, own.length] as const);
  const named = namedAmong(new Map(isRunning ? [] : counts));

  return [...groupBy(counted, ({ drug }) => (named.has(drug) ? drug : POOLED))].map(([drug, own]) => {
    const costs = own.flatMap(({ decision, costDollars }) => (decision === 'approved' ? (costDollars ?? []) : []));
    return {
      ...place,
      drug,
      weight: own.length,
      costDollars: isRunning || costs.length < LEAST_COUNT ? null : sum(costs),
    };
  });
}

const plain = (value: number): Figure => ({ value, numerator: value, denominator: null });

const ESTIMATES: Partial<Record<string, (cells: readonly Cell[]) => Figure>> = {
  ipus(cells) {
    const shown = cells.filter(({ weight }) => weight);
    return shown.length === 0 && cells.length > 0 ? WITHHELD : plain(countOf(shown));
  },
  ipuCost(cells) {
    const costs = cells.flatMap(({ costDollars }) => costDollars ?? []);
    return costs.length === cells.length ? plain(sum(costs)) : WITHHELD;
  },
};

/** It has no groups. A condition on it is refused, since it would otherwise count none. */
const withheld = (label: string): Grouping<Cell> => ({
  ...by<Cell>(label, () => []),
  accepts() {
    throw new Refusal('WITHHELD', `Only IPU approvers may narrow requests by "${label}". Remove that condition.`, 403);
  },
});

/** What those who may not see IPUs get in place of them: the same words, over whole months and with no small count. */
export const ipuTotalsOf = ({
  label,
  measures,
  groupings,
}: Pick<DataSet<IpuFact>, 'label' | 'measures' | 'groupings'>) =>
  dataSet<Cell>({
    label,
    seenBy: [],
    isPlaceless: true,
    scopeFor: (asked) => ({ ...asked, ...wholeMonths(asked) }),
    async load(sources, reading) {
      const { rows, days } = await sources.ipus(reading);
      const byMonth = groupBy(
        rows.toSorted((a, b) => a.atMs - b.atMs),
        ({ day }) => START_OF.month(day),
      );
      const thisMonth = START_OF.month(sources.today);
      return {
        rows: [...byMonth].flatMap(([month, own]) => cellsOf(month, own, month >= thisMonth)),
        days: [...new Set(days.map(START_OF.month))],
        isMonthly: true,
        caveats: [
          `You may not see IPUs, so these figures are of whole months, and a drug is named only in a month with ${LEAST_COUNT} or more requests for it. A month with fewer in all is withheld, and is in no total. This month is counted in fives, and names no drug. Decisions are withheld, and so is a cost that has fewer than ${LEAST_COUNT} requests behind any part of it.`,
        ],
      };
    },
    groupings: {
      ...Object.fromEntries(Object.entries(groupings).map(([id, each]) => [id, withheld(each.label)])),
      drug: by('Drug', ({ drug }) => drug),
    },
    columns: [],
    whyLeftOut: ({ weight }) => (weight ? null : `Months with under ${LEAST_COUNT} requests: in no total`),
    measures: Object.fromEntries(
      Object.entries(measures).map(([id, { label, unit, decimals, how, outOf }]): [string, Measure<Cell>] => [
        id,
        {
          kind: 'sum',
          label,
          unit,
          decimals,
          how,
          outOf,
          top: () => null,
          estimate: ESTIMATES[id] ?? (() => WITHHELD),
        },
      ]),
    ),
  });
