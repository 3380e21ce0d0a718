import { DAY_MS } from '#kernel';
import type { Allergy, ChartEvent, Details, Order, Placement, Report, Source } from '#patients/contract';
import { allergyListReport } from './allergies.js';
import { heldIn, heldUnder, newChart, type Chart } from './chart.js';
import { isLater, keyOf } from './claims.js';
import { orderEndReport, orderReport, ordersIn } from './orders.js';
import { takeIn, type Statement } from './reporting.js';
import { resultReport, standardResult } from './results.js';
import { dischargeFromAll, placementIn, seenIn, staysIn, wardKey } from './stays.js';

/** All that a ward list says of one patient. Null means that it did not say. */
export interface WardListEntry {
  readonly number: string;
  readonly demographics: Details;
  readonly placement: Placement;
  readonly allergies: Allergy[] | null;
  readonly measures: Record<'weightKg' | 'heightCm', number | null>;
  readonly orders: Order[];
  /** False when some of the patient's orders may be missing from `orders`, so that absence proves nothing. */
  readonly listsEveryOrder: boolean;
}

export function statementOfEntry(existing: Chart | undefined, entry: WardListEntry, source: Source): Statement {
  const { number, demographics, placement, allergies, measures, orders } = entry;
  const chart = existing ?? newChart(number);
  const isOutdated = hasLaterWord(chart, source) || hasLeftSince(chart, placement);
  // An order that is listed again belongs to the present stay.
  const ended = new Set(ordersIn(chart).flatMap(({ orderKey, endedAt }) => (endedAt && !isOutdated ? [orderKey] : [])));
  const reports = [
    ...(isOutdated ? [] : seenIn(chart, placement, source.time)),
    ...(allergies ? [allergyListReport(source.kind, allergies)] : []),
    ...undated(chart, 'weight', measures.weightKg, source),
    ...undated(chart, 'height', measures.heightCm, source),
    ...orders.flatMap((order) => [
      { ...orderReport(order), afresh: ended.has(order.orderKey) },
      orderEndReport(order.orderKey, null),
    ]),
    ...(entry.listsEveryOrder ? endOrdersOtherThan(orders, chart, source) : []),
  ];
  return { number, details: demographics, reports };
}

export const applyWardListEntry = (chart: Chart | undefined, entry: WardListEntry, source: Source) =>
  takeIn(chart, statementOfEntry(chart, entry, source), source);

/** For a patient whom a ward list leaves out. It speaks only for the wards that it covers. */
export function leaveWard(chart: Chart, coveredWards: ReadonlySet<string>, source: Source): ChartEvent[] {
  const placement = placementIn(chart);
  if (!placement || !coveredWards.has(wardKey(placement)) || hasLaterWord(chart, source)) return [];
  const reports = [...dischargeFromAll(chart, source.time), ...endOrdersOtherThan([], chart, source)];
  return takeIn(chart, { number: chart.identity.number, reports }, source);
}

const hasLaterWord = (chart: Chart, source: Source) =>
  [...heldIn(chart, 'MoveReported'), ...heldIn(chart, 'DischargeReported')].some(
    (held) => held.source.serial === undefined && isLater(held.source, source),
  );

/** A list printed this morning does not undo a discharge that a feed or a person has reported since. */
const hasLeftSince = (chart: Chart, { admitted }: Placement) =>
  staysIn(chart).some(
    (stay) => admitted && stay.admitted?.at === admitted.at && stay.discharged && !stay.endedByUpload,
  );

/** A list repeats a weight for days, which must not make it look fresh. So it is new only when it changes. */
function undated(chart: Chart, test: 'weight' | 'height', value: number | null, source: Source): Report[] {
  if (value === null || hasLaterWord(chart, source)) return [];
  const result = standardResult(test, value, null);
  const last = heldIn(chart, 'ResultReported').findLast(
    (held) => !held.value.taken && held.value.testText === result.testText,
  );
  return [resultReport(result, last?.value.amount === result.amount ? last.key : keyOf(test, 'listed', source.time))];
}

function endOrdersOtherThan(listed: Order[], chart: Chart, source: Source): Report[] {
  const listedKeys = new Set(listed.map(({ orderKey }) => orderKey));
  const hasStopped = ({ stop }: Pick<Order, 'stop'>) => stop && Date.parse(stop.at) + DAY_MS < Date.parse(source.time);
  return heldIn(chart, 'OrderReported')
    .filter((held) => held.source.kind !== 'manual') // The system behind the list never knew of these.
    .filter(
      ({ key, value }) => !listedKeys.has(key) && !hasStopped(value) && !heldUnder(chart, 'OrderEndReported', key),
    )
    .filter((held) => !isLater(held.source, source))
    .map(({ key }) => orderEndReport(key, source.time));
}
