import { dequal } from 'dequal';
import { keysOf } from '#kernel';
import type { Allergy, BodyMeasure, ChartEvent, Demographics, Order, Placement, Source } from '#patients/contract';
import { newChart, register, supersedes, type Chart, type Reported } from './chart.js';
import { NO_DEMOGRAPHICS, newDetails } from './identity.js';

/** All that a ward list says of one patient. Null means that it did not say. */
export interface WardListEntry {
  readonly number: string;
  readonly demographics: Demographics;
  readonly placement: Placement;
  readonly allergies: Allergy[] | null;
  readonly measures: Record<BodyMeasure, number | null>;
  readonly orders: Order[];
  /** False when some of the patient's orders may be missing from `orders`, so that absence proves nothing. */
  readonly listsEveryOrder: boolean;
}

export const wardKey = ({ site, ward }: Pick<Placement, 'site' | 'ward'>) => `${site ?? ''}\n${ward}`.toLowerCase();

/** Records only what is new, so that the same list twice changes nothing. */
export function applyWardListEntry(existing: Chart | undefined, entry: WardListEntry, source: Source): ChartEvent[] {
  const chart = existing ?? newChart(entry.number);
  const isNews = <Value>(held: Reported<Value> | undefined, value: Value) =>
    supersedes(source, held) && !dequal(held?.value, value);
  const events = register(existing, entry.number);

  const details = newDetails(chart.identity, entry.demographics, source);
  if (Object.keys(details).length > 0) {
    events.push({ type: 'DemographicsReported', data: { source, demographics: { ...NO_DEMOGRAPHICS, ...details } } });
  }

  const admitted = entry.placement.admitted ?? chart.placement?.value?.admitted ?? null;
  const placement = { ...entry.placement, admitted };
  if (isNews(chart.placement, placement)) {
    events.push({ type: 'PatientPlaced', data: { source, at: source.time, placement } });
  }

  const { allergies } = entry;
  if (allergies && isNews(chart.allergies, allergies))
    events.push({ type: 'AllergiesReported', data: { source, allergies } });

  for (const measure of keysOf(entry.measures)) {
    const value = entry.measures[measure];
    if (value === null || !isNews(chart.measures[measure], value)) continue;
    events.push({ type: 'BodyMeasured', data: { source, measure, value, at: null } });
  }

  for (const order of entry.orders) {
    if (isNews(chart.orders[order.orderKey], order)) events.push({ type: 'OrderReported', data: { source, order } });
  }
  return entry.listsEveryOrder ? [...events, ...endOrdersOtherThan(entry.orders, chart, source)] : events;
}

/** For a patient whom a ward list leaves out. It speaks only for the wards that it covers. */
export function leaveWard(chart: Chart, coveredWards: ReadonlySet<string>, source: Source): ChartEvent[] {
  const { placement } = chart;
  if (!placement?.value || !coveredWards.has(wardKey(placement.value)) || !supersedes(source, placement)) return [];
  return [{ type: 'PatientLeftWard', data: { source, at: source.time } }, ...endOrdersOtherThan([], chart, source)];
}

function endOrdersOtherThan(listed: Order[], chart: Chart, source: Source): ChartEvent[] {
  const listedKeys = new Set(listed.map(({ orderKey }) => orderKey));
  return Object.entries(chart.orders)
    .filter(([key, held]) => held?.value && !listedKeys.has(key) && supersedes(source, held))
    .filter(([, held]) => held?.source.kind !== 'manual') // The system behind the list never knew of these.
    .map(([orderKey]) => ({ type: 'OrderEnded', data: { source, orderKey, at: source.time } }));
}
