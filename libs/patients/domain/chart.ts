import { stream, type Instant, type Person } from '#kernel';
import { chartEvents, type ChartEvent, type Source, type Topic, type ValueOf } from '#patients/contract';
import { withClaim, withoutImport, type Claim } from './claims.js';
import { identityFold, newIdentity, type Identity } from './identity.js';

/** What decisions need to know of a patient. */
export interface Chart {
  identity: Identity;
  /** By topic, then by key. */
  readonly claims: Map<Topic, Map<string, Claim[]>>;
  /** The records that have ever been merged into this one. */
  readonly linkedIds: Set<string>;
  lastSave: { by: Person; at: Instant } | null;
}

/** A report that is in force. */
export interface Held<T extends Topic> {
  readonly key: string;
  readonly value: ValueOf<T>;
  readonly source: Source;
}

export const newChart = (number: string): Chart => ({
  identity: newIdentity(number),
  claims: new Map(),
  linkedIds: new Set(),
  lastSave: null,
});

export function heldUnder<T extends Topic>(chart: Chart, topic: T, key: string): Held<T> | undefined {
  const [claim] = chart.claims.get(topic)?.get(key) ?? [];
  return claim?.value ? ({ key, ...claim } as Held<T>) : undefined;
}

export const heldIn = <T extends Topic>(chart: Chart, topic: T): Held<T>[] =>
  [...(chart.claims.get(topic)?.keys() ?? [])].flatMap((key) => heldUnder(chart, topic, key) ?? []);

export function addClaim({ claims }: Chart, topic: Topic, key: string, claim: Claim): void {
  const byKey = claims.get(topic) ?? new Map<string, Claim[]>();
  claims.set(topic, byKey.set(key, withClaim(byKey.get(key), claim)));
}

const SUBJECTS: Record<Topic, string> = {
  AdmissionReported: 'an admission',
  MoveReported: "the patient's ward",
  DischargeReported: 'a discharge',
  AllergiesReported: "the patient's allergies",
  OrderReported: 'an order',
  OrderEndReported: 'the end of an order',
  AdministrationReported: 'a dose given',
  ResultReported: 'a result',
  CultureReported: 'a culture',
  MergeReported: 'a merge',
};

/** A patient's chart. Its id is the patient's. */
export const chartStream = stream({
  kind: identityFold.kind,
  noun: identityFold.noun,
  events: chartEvents,
  beginsWith: 'PatientRegistered',
  begin: ({ data }) => newChart(data.number),
  // Changed in place: every fold starts afresh, and copying a long chart for each event would take quadratic time.
  evolve(chart, event): Chart {
    if (event.type === 'LinkedRecordChanged') {
      chart.linkedIds.add(event.data.patientId);
    } else if (event.type === 'ReportsWithdrawn') {
      chart.identity = identityFold.apply(chart.identity, event);
      for (const byKey of chart.claims.values()) {
        for (const [key, claims] of byKey) byKey.set(key, withoutImport(claims, event.data.importId));
      }
    } else {
      const { source } = event.data;
      if (source.kind === 'manual') chart.lastSave = { by: event.actor, at: event.recordedAt };
      if (event.type === 'DemographicsReported') chart.identity = identityFold.apply(chart.identity, event);
      else addClaim(chart, event.type, event.data.key, { value: event.data.value, source });
    }
    return chart;
  },
  describe(event) {
    switch (event.type) {
      case 'PatientRegistered':
      case 'DemographicsReported':
      case 'ReportsWithdrawn':
        return identityFold.describe(event);
      case 'LinkedRecordChanged':
        return 'changed a merged record';
      default:
        return `${event.data.value ? 'reported' : 'took back'} ${SUBJECTS[event.type]}`;
    }
  },
});

export function register(chart: Chart | undefined, number: string): ChartEvent[] {
  return chart ? [] : [{ type: 'PatientRegistered', data: { number } }];
}
