import { stream } from '#kernel';
import {
  chartEvents,
  type Allergy,
  type BodyMeasure,
  type ChartEvent,
  type Order,
  type Placement,
  type Source,
} from '#patients/contract';
import { identityFold, newIdentity, withDetails, type Identity } from './identity.js';

/** The last word on something, and who said it. */
export interface Reported<Value> {
  readonly value: Value;
  readonly source: Source;
}

/** What decisions need to know of a patient. A null value is a ward that was left, or an order that ended. */
export interface Chart {
  readonly identity: Identity;
  readonly placement?: Reported<Placement | null>;
  readonly allergies?: Reported<Allergy[]>;
  readonly measures: Partial<Record<BodyMeasure, Reported<number>>>;
  readonly orders: Partial<Record<string, Reported<Order | null>>>;
}

export const newChart = (number: string): Chart => ({ identity: newIdentity(number), measures: {}, orders: {} });

/** The later source time wins; at equal times, the later arrival. The read side sorts by the same rule. */
export const supersedes = (source: Source, held: Reported<unknown> | undefined) =>
  source.time >= (held?.source.time ?? '');

const latest = <Value>(held: Reported<Value> | undefined, value: Value, source: Source) =>
  supersedes(source, held) ? { value, source } : held;

/** A patient's chart. Its id is the patient's. */
export const chartStream = stream({
  kind: identityFold.kind,
  noun: identityFold.noun,
  events: chartEvents,
  beginsWith: 'PatientRegistered',
  begin: ({ data }) => newChart(data.number),
  evolve(chart, { type, data }): Chart {
    const { source } = data;
    const withOrder = (key: string, order: Order | null) => ({
      ...chart,
      orders: { ...chart.orders, [key]: latest(chart.orders[key], order, source) },
    });
    switch (type) {
      case 'DemographicsReported':
        return { ...chart, identity: withDetails(chart.identity, data.demographics, source) };
      case 'PatientPlaced':
        return { ...chart, placement: latest(chart.placement, data.placement, source) };
      case 'PatientLeftWard':
        return { ...chart, placement: latest(chart.placement, null, source) };
      case 'AllergiesReported':
        return { ...chart, allergies: latest(chart.allergies, data.allergies, source) };
      case 'BodyMeasured': {
        const measured = latest(chart.measures[data.measure], data.value, source);
        return { ...chart, measures: { ...chart.measures, [data.measure]: measured } };
      }
      case 'OrderReported':
        return withOrder(data.order.orderKey, data.order);
      case 'OrderEnded':
        return withOrder(data.orderKey, null);
    }
  },
  describe(event) {
    switch (event.type) {
      case 'PatientRegistered':
      case 'DemographicsReported':
        return identityFold.describe(event);
      case 'PatientPlaced':
        return `reported the patient on ${event.data.placement.ward}`;
      case 'PatientLeftWard':
        return 'reported that the patient had left the ward';
      case 'AllergiesReported':
        return "reported the patient's allergies";
      case 'BodyMeasured':
        return `reported the patient's ${event.data.measure === 'weightKg' ? 'weight' : 'height'}`;
      case 'OrderReported':
        return `reported an order for ${event.data.order.drugText}`;
      case 'OrderEnded':
        return 'reported that an order had ended';
    }
  },
});

export function register(chart: Chart | undefined, number: string): ChartEvent[] {
  return chart ? [] : [{ type: 'PatientRegistered', data: { number } }];
}
