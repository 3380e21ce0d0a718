import { NotInSnapshot, mayHoldKey, stream, unique } from '#kernel';
import {
  chartEvents,
  type ChartEvent,
  type Report,
  type ReportEvent,
  type Source,
  type Topic,
  type ValueOf,
} from '#patients/contract';
import { chartPacking } from './chart-packing.js';
import type { Chart, KeyedClaim } from './chart-state.js';
import { withClaim, withoutImport, type Claim } from './claims.js';
import { identityFold, newIdentity } from './identity.js';
import { doorOf, newestFirst, type Said, type Told } from './reconcile/said.js';

export const newChart = (number: string): Chart => ({
  identity: newIdentity(number),
  claims: new Map(),
  leftOut: {},
  others: [],
  linkedIds: new Set(),
  checked: new Set(),
  lastSave: null,
});

/**
 * A report replaces only the same source's earlier word under its key. A file's result with only a day does not even
 * replace that, since a day holds many. `ChartReads` has the same slots.
 */
export function slotOf({ type, key, value }: Report, source: Source): string {
  if (type === 'MergeReported') return key;
  const isOneOfMany =
    type === 'ResultReported' && source.kind === 'upload' && value?.amount && value.taken?.hasTime === false;
  return `${doorOf(source)} ${key}${isOneOfMany ? ` ${value.amount} ${value.unitText ?? ''}` : ''}`;
}

export function slotsOf({ claims, leftOut }: Chart, topic: Topic): Map<string, KeyedClaim[]> {
  if (leftOut[topic]) throw new NotInSnapshot();
  return claims.get(topic) ?? new Map<string, KeyedClaim[]>();
}

export function claimsAt({ claims, leftOut }: Chart, topic: Topic, slot: string): KeyedClaim[] {
  const held = claims.get(topic)?.get(slot);
  if (!held && mayHoldKey(leftOut[topic] ?? '', slot)) throw new NotInSnapshot();
  return held ?? [];
}

/** Each source's latest word under each key, on all of the person's records. */
export const saidIn = <T extends Topic>(chart: Chart, topic: T): Said<ValueOf<T>>[] =>
  [chart, ...chart.others].flatMap((own) =>
    [...slotsOf(own, topic).values()].flatMap(([claim]) =>
      claim ? [{ ...claim, record: own.identity.number } as Said<ValueOf<T>>] : [],
    ),
  );

/** The same, without what was taken back. */
export const heldIn = <T extends Topic>(chart: Chart, topic: T): Told<ValueOf<T>>[] =>
  saidIn(chart, topic).flatMap(({ value, ...said }) => (value ? [{ ...said, value }] : []));

/** The latest word under a key from this kind of source, on any of the person's records. */
export function wordOn<T extends Topic>(chart: Chart, type: T, key: string, source: Source) {
  const slot = slotOf({ type, key, value: null }, source);
  const claims = [chart, ...chart.others].flatMap((own) => claimsAt(own, type, slot)[0] ?? []);
  return claims.sort(newestFirst)[0] as Claim<ValueOf<T> | null> | undefined;
}

function addClaim(chart: Chart, report: Report, source: Source): void {
  const { type, key, value } = report;
  const [slots, slot] = [chart.claims.get(type) ?? new Map<string, KeyedClaim[]>(), slotOf(report, source)];
  chart.claims.set(type, slots.set(slot, withClaim(claimsAt(chart, type, slot), { key, value, source })));
}

/** The chart as it would be after these reports. */
export function withReports(chart: Chart, reports: readonly Report[], source: Source): Chart {
  const next = { ...chart, claims: new Map(chart.claims) };
  for (const topic of unique(reports.map(({ type }) => type))) next.claims.set(topic, new Map(chart.claims.get(topic)));
  for (const report of reports) addClaim(next, report, source);
  return next;
}

const SUBJECTS: Record<Topic, string> = {
  AdmissionReported: 'an admission',
  MoveReported: "the patient's ward",
  DischargeReported: 'a discharge',
  AllergiesReported: "the patient's allergies",
  ConditionsReported: "the patient's conditions",
  OrderReported: 'an order',
  OrderEndReported: 'the end of an order',
  AdministrationReported: 'a dose given',
  ResultReported: 'a result',
  CultureReported: 'a culture',
  MergeReported: 'a merge',
};

function describeReport({ type, data: { value } }: ReportEvent): string {
  if (!value || 'inError' in value) return `took back ${SUBJECTS[type]}`;
  if ('notGiven' in value) return 'reported a dose not given';
  return `reported ${SUBJECTS['hasEnded' in value ? 'OrderEndReported' : type]}`;
}

/** A patient's chart. Its id is the patient's. */
export const chartStream = stream({
  kind: identityFold.kind,
  noun: identityFold.noun,
  events: chartEvents,
  snapshot: chartPacking,
  isDivisible: true,
  beginsWith: 'PatientRegistered',
  begin: ({ data }) => newChart(data.number),
  // Changed in place: every fold starts afresh, and copying a long chart for each event would take quadratic time.
  evolve(chart, event): Chart {
    if (event.type === 'LinkedRecordChanged') {
      chart.linkedIds.add(event.data.patientId);
    } else if (event.type === 'DisagreementChecked') {
      chart.checked.add(event.data.key);
    } else if (event.type === 'ReportsWithdrawn') {
      chart.identity = identityFold.apply(chart.identity, event);
      for (const byKey of [...chart.claims.keys()].map((topic) => slotsOf(chart, topic))) {
        for (const [key, claims] of byKey) byKey.set(key, withoutImport(claims, event.data.importId));
      }
    } else {
      const { source } = event.data;
      if (source.kind === 'manual') chart.lastSave = { by: event.actor, at: event.recordedAt };
      if (event.type === 'DemographicsReported') chart.identity = identityFold.apply(chart.identity, event);
      else addClaim(chart, { type: event.type, key: event.data.key, value: event.data.value } as Report, source);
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
      case 'DisagreementChecked':
        return 'looked into a disagreement between sources';
      default:
        return describeReport(event);
    }
  },
});

export function register(chart: Chart | undefined, number: string): ChartEvent[] {
  return chart ? [] : [{ type: 'PatientRegistered', data: { number } }];
}
