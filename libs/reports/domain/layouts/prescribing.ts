import { roundTo } from '#kernel';
import { LEAST_FOR_A_PEER, LEAST_PEERS, filters, type Report, type Scope } from '#reports/contract';
import { prescriberOrders } from '../data-sets/prescribing.js';
import { NOT_RECORDED, NO_DATA, infoOf, quarterOf, select, tabulate } from '../engine/index.js';
import { readerIn } from '../prescribers.js';
import type { Sources } from '../sources.js';
import { from, type LayOut } from './layout.js';

const AGAINST_PATHWAYS = ['followsPathway', 'withinDuration', 'courseDays'];
const JUDGED = ['choiceJudged', 'durationJudged'];
const COMPARED = ['indicationStated', 'followsPathway', 'withinDuration', 'injectedOrders', 'accessOrders'];
const CASE_MIX = 'Prescribers and teams see different patients, and these figures are not adjusted for that.';

export const useByIndication: LayOut = () => {
  const [use, orders] = [from('indicationUse'), from('antimicrobialOrders')];
  return {
    headlines: [
      use.headlines('daysOfTherapy'),
      orders.headlines('orders', 'withSyndrome', ...AGAINST_PATHWAYS, ...JUDGED),
    ],
    views: [
      use.bars('By indication', 'indication', 'daysOfTherapy'),
      use.bars('By team', 'team', 'daysOfTherapy'),
      orders.table('Against the pathways', ['indication'], 'orders', ...AGAINST_PATHWAYS, ...JUDGED),
      orders.control('Choice that follows the pathway, over time', 'followsPathway'),
      orders.control('Indication stated, over time', 'indicationStated'),
      use.table('Drugs for each indication', ['indication', 'drug'], 'daysOfTherapy'),
    ],
  };
};

export const useByPrescriber: LayOut = () => {
  const [use, orders] = [from('prescriberUse'), from('prescriberOrders')];
  return {
    headlines: [use.headlines('daysOfTherapy', 'withPrescriber'), orders.headlines('orders', ...JUDGED)],
    views: [
      use.bars('By prescriber', 'prescriber', 'daysOfTherapy'),
      use.bars('By team', 'team', 'daysOfTherapy'),
      orders.table("Each prescriber's orders", ['prescriber'], 'orders', ...COMPARED),
      orders.table("Each team's orders", ['team'], 'orders', ...COMPARED),
    ],
    notes: [CASE_MIX, 'A name is one prescriber whatever its title, capitals or order of words.'],
  };
};

/** By linear interpolation between the sorted values. */
function quantileOf(sorted: readonly number[], part: number): number {
  const at = (sorted.length - 1) * part;
  const [low = 0, high = 0] = [sorted[Math.floor(at)], sorted[Math.ceil(at)]];
  return low + (high - low) * (at % 1);
}

/**
 * Only quartiles, rounded, of a whole quarter in the whole service. A shorter period or a filter could leave one
 * colleague, and the highest, the lowest or a count of orders is often known to be someone's.
 */
async function peersOf(sources: Sources, scope: Scope, ownName: string): Promise<Report['peers']> {
  const quarter = quarterOf(scope.from);
  if (quarter.from !== scope.from || quarter.to !== scope.to || Object.values(filters.parse(scope)).some(Boolean))
    return undefined;
  const asked = { groupings: ['prescriber'], measures: COMPARED };
  const selection = await select(prescriberOrders, sources, quarter, asked);
  const groups = tabulate(selection, { ...asked, dataSet: '', where: [], chart: 'table' });
  const others = groups.filter(({ keys: [name] }) => name !== ownName && name !== NOT_RECORDED);
  return COMPARED.map((id, index) => {
    const values = others
      .flatMap(({ figures }) => figures[index] ?? [])
      .flatMap(({ value, denominator }) => ((denominator ?? 0) >= LEAST_FOR_A_PEER ? (value ?? []) : []))
      .sort((a, b) => a - b);
    const at = (part: number) => roundTo(quantileOf(values, part), 5);
    return {
      measure: infoOf(id, selection.measure(id)),
      own: groups.find(({ keys: [name] }) => name === ownName)?.figures[index] ?? NO_DATA,
      spread:
        values.length >= LEAST_PEERS
          ? { peers: values.length, lower: at(0.25), median: at(0.5), upper: at(0.75) }
          : null,
    };
  });
}

export const myPrescribing: LayOut = async ({ sources, scope }) => {
  const [use, orders, advice] = [from('ownUse'), from('ownOrders'), from('ownAdvice')];
  const own = await readerIn(sources);
  return {
    headlines: [
      ...(own ? [orders.headlines('orders', ...COMPARED, ...JUDGED), use.headlines('daysOfTherapy')] : []),
      advice.headlines('adviceHad', 'uptake'),
    ],
    views: [
      ...(own
        ? [
            use.bars('My days of therapy by indication', 'indication', 'daysOfTherapy'),
            use.bars('My days of therapy by drug', 'drug', 'daysOfTherapy'),
            orders.table('My orders against the pathways', ['indication'], 'orders', ...AGAINST_PATHWAYS),
          ]
        : []),
      advice.bars('Advice that I had', 'reason', 'adviceHad', 'uptake'),
      advice.bars('What came of it', 'outcome', 'adviceHad'),
    ],
    peers: own && (await peersOf(sources, scope, own.name)),
    notes: own ? [`Your orders are those written by ${own.spellings.join(' or ')}.`, CASE_MIX] : [],
  };
};

export const cost: LayOut = () => {
  const [used, saved] = [from('antimicrobialCost'), from('savings')];
  return {
    headlines: [used.headlines('costDollars', 'pricedShare'), saved.headlines('savingDollars', 'savingJudged')],
    views: [
      used.bars('By drug', 'drug', 'costDollars', 'pricedShare'),
      used.bars('By ward', 'ward', 'costDollars', 'pricedShare'),
      used.monthly('By month', 'costDollars'),
      saved.bars('Estimated saving by recommendation', 'reason', 'savingDollars', 'adviceAccepted', 'savingJudged'),
    ],
  };
};
