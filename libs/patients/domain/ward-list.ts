import { DAY_MS, daysBefore, type Instant } from '#kernel';
import type { Allergy, ChartEvent, ChartOrder, Details, Order, Placement, Report, Source } from '#patients/contract';
import { listedAllergiesReport } from './allergies.js';
import type { Chart } from './chart-state.js';
import { heldIn, newChart, withReports } from './chart.js';
import { isLater, keyOf } from './claims.js';
import { listedConditionsReport } from './condition-reports.js';
import type { Moment } from './moment.js';
import { endOf, isActive, orderEndReport, orderReport } from './orders.js';
import { allergiesIn, substanceKey, tracedOrdersIn, tracedStaysIn, type TracedOrder } from './reconcile/index.js';
import { isSameAmount } from './reconcile/medicines.js';
import { mayPredate, newestFirst } from './reconcile/said.js';
import { takeIn, type Statement } from './reporting.js';
import { resultReport, standardResult } from './results.js';
import { hasLeftSince, seenIn } from './placement-reports.js';
import { currentStay, placementAmong, wardKey } from './stays.js';

// These only record what a list showed and left out. Whether it is believed is settled on each read.

/** All that a ward list says of one patient. Null means that it did not say. */
export interface WardListEntry {
  readonly number: string;
  readonly demographics: Details;
  readonly placement: Placement;
  readonly allergies: Allergy[] | null;
  readonly conditions?: string[] | null;
  readonly measures: Record<'weightKg' | 'heightCm', number | null>;
  readonly orders: Order[];
  /** False when some of the patient's orders may be missing from `orders`, so that absence proves nothing. */
  readonly listsEveryOrder: boolean;
  /** The orders that the list has under the person's other numbers. */
  readonly listedElsewhere?: readonly Order[];
  /** Another of the person's numbers is on the list, and says where they are. */
  readonly isDuplicate?: boolean;
}

export function statementOfEntry(
  existing: Chart | undefined,
  entry: WardListEntry,
  source: Source,
  moment: Moment,
): Statement {
  const { number, demographics, placement, allergies, conditions, measures } = entry;
  const before = existing ?? newChart(number);
  const isOvertaken = hasLaterList(before, source);
  const isOutdated = isOvertaken || hasLeftSince(before, placement, source, moment);
  const sighting = isOvertaken || entry.isDuplicate ? [] : seenIn(before, placement, source, moment);
  const chart = withReports(before, sighting, source);
  const shown = tracedOrdersIn(chart, moment).facts;
  const keyed = (listed: readonly Order[]) => listed.map((order) => withCourseKey(order, shown, chart, source, moment));
  const orders = isOutdated ? entry.orders.filter(({ start }) => start) : keyed(entry.orders);
  // To list again what the chart doubts, or has as ended, is news.
  const settled = new Set(
    shown.flatMap(({ order, keys, omission, disagreements }) =>
      order.endedAt || omission || disagreements.length > 0 || differsFrom(order, orders, keys, moment) ? [] : keys,
    ),
  );
  const isKnown = (allergy: Allergy) => allergiesIn(chart)?.map(substanceKey).includes(substanceKey(allergy));
  const reports = [
    ...sighting,
    ...(allergies && !(isOvertaken && allergies.every(isKnown)) ? [listedAllergiesReport(allergies, placement)] : []),
    ...(conditions && !isOutdated ? [listedConditionsReport(chart, conditions, placement, source)] : []),
    ...(isOutdated ? [] : undated(chart, 'weight', measures.weightKg, source)),
    ...(isOutdated ? [] : undated(chart, 'height', measures.heightCm, source)),
    ...orders.map((order) => ({ ...orderReport(order), afresh: !isOutdated && !settled.has(order.orderKey) })),
    ...(entry.listsEveryOrder && !isOutdated
      ? ordersLeftOut([...orders, ...keyed(entry.listedElsewhere ?? [])], chart, source, moment)
      : []),
  ];
  return { number, details: demographics, reports };
}

/** With no start, a drug that is listed again after it ended is another course, and needs a key of its own. */
function withCourseKey(
  listed: Order,
  shown: readonly TracedOrder[],
  chart: Chart,
  source: Source,
  moment: Moment,
): Order {
  if (listed.start) return listed;
  const [latest] = heldIn(chart, 'OrderReported')
    .filter(({ key }) => key.startsWith(listed.orderKey))
    .sort(newestFirst);
  const { order, isOffList } = shown.find(({ keys }) => latest && keys.includes(latest.key)) ?? {};
  if (!latest || !order) return listed;
  const end = listed.stop ? order.endedAt : endOf(order, moment.timeZone);
  const isSame = !end || end > source.time || (!isOffList && mayPredate({ source }, end));
  return { ...listed, orderKey: isSame ? latest.key : `${listed.orderKey} ${source.time}` };
}

function differsFrom(shown: ChartOrder, listed: readonly Order[], keys: readonly string[], { now, timeZone }: Moment) {
  const own = listed.find(({ orderKey }) => keys.includes(orderKey));
  if (!own) return false;
  const isListedAsActive = isActive({ ...shown, stop: own.stop }, now, timeZone);
  return isSameAmount(own, shown) === false || (isListedAsActive && !isActive(shown, now, timeZone));
}

export const applyWardListEntry = (chart: Chart | undefined, entry: WardListEntry, source: Source, moment: Moment) =>
  takeIn(chart, statementOfEntry(chart, entry, source, moment), source);

/** For a patient whom a ward list leaves out. It speaks only for the wards that it covers. */
export function leaveWard(
  chart: Chart,
  coveredWards: ReadonlySet<string>,
  source: Source,
  moment: Moment,
): ChartEvent[] {
  const traced = tracedStaysIn(chart, moment).facts;
  const stays = traced.map(({ stay }) => stay);
  const [placement, current] = [placementAmong(stays), currentStay(stays)];
  if (!placement || !current || !coveredWards.has(wardKey(placement)) || hasLaterList(chart, source)) return [];
  const { omission, visit } = traced.find(({ stay }) => stay === current) ?? {};
  // While doses go on, one more list that leaves the patient out proves no more than the first.
  const isStillActive = omission?.at && omission.lastHeard > daysBefore(source.time, 1);
  const discharged = { at: isStillActive ? omission.at : goneSince(omission, source), hasTime: true };
  const value = { discharged, died: false, neverAdmitted: false, ward: wardKey(placement) };
  const reports = (visit?.keys ?? []).map((key): Report => ({ type: 'DischargeReported', key, value, afresh: true }));
  return takeIn(chart, { number: chart.identity.number, reports }, source);
}

/** What an earlier list left out, with no word of it since, has been gone from then. */
const goneSince = (omission: { at: Instant; lastHeard: Instant } | undefined, source: Source) =>
  omission?.at && omission.lastHeard <= omission.at ? omission.at : source.time;

/** Uploads are applied side by side, so an earlier one can come second. */
const hasLaterList = (chart: Chart, source: Source) =>
  [...heldIn(chart, 'MoveReported'), ...heldIn(chart, 'DischargeReported')].some(
    (held) => held.source.listSince !== undefined && isLater(held.source, source),
  );

/** A list repeats a weight for days, which must not make it look fresh. So it is new only when it changes. */
function undated(chart: Chart, test: 'weight' | 'height', value: number | null, source: Source): Report[] {
  if (value === null) return [];
  const result = standardResult(test, value, null);
  const last = heldIn(chart, 'ResultReported').findLast(
    (held) => !held.value.taken && held.value.testText === result.testText,
  );
  return [resultReport(result, last?.value.amount === result.amount ? last.key : keyOf(test, 'listed', source.time))];
}

function ordersLeftOut(listed: readonly Order[], chart: Chart, source: Source, moment: Moment): Report[] {
  const listedKeys = new Set(listed.map(({ orderKey }) => orderKey));
  const hasStopped = ({ stop }: Order) => stop && Date.parse(stop.at) + DAY_MS < Date.parse(source.time);
  return tracedOrdersIn(withReports(chart, listed.map(orderReport), source), moment)
    .facts.filter(({ order }) => !order.byHand) // The system behind the list never knew of these.
    .filter(({ order, disagreements }) => disagreements.length > 0 || (!order.endedAt && !hasStopped(order)))
    .filter(({ keys }) => !keys.some((key) => listedKeys.has(key)))
    .map(({ order, omission }) => ({ ...orderEndReport(order.orderKey, goneSince(omission, source)), afresh: true }));
}
