import { groupBy, unique, type Instant } from '#kernel';
import type { ChartDose, ChartResult, Disagreement } from '#patients/contract';
import { activityFrom, reconcileAllergies, reconcileCultures, reconcileDoses } from '#patients/domain';
import { reconcileMeasures, reconcileOrders, reconcileResults, reconcileStays, wasGiven } from '#patients/domain';
import {
  identityDisagreements,
  reconcileConditions,
  reconcileIdentity,
  type Identity,
  type Moment,
  type Reconciled,
} from '#patients/domain';
import { anyId, type Reads } from '#platform/projector';
import { patientRecords } from '#projections/patients';
import type { ChartReads } from './chart-reads.js';
import {
  allergiesSaid,
  conditionsSaid,
  culturesSaid,
  dosesSaid,
  measuresSaid,
  ordersSaid,
  resultsSaid,
  staysSaid,
} from './said-rows.js';
import type { ResultsWanted } from './said-rows.js';

// Each gives a list for each patient, oldest first. Personal fields are still sealed: pass them to `reads.open`.

/** For a part that several others need. One `ChartReads` serves one answer, so it is read once. */
function readOnce<Part>(read: (charts: ChartReads) => Promise<Part>): typeof read {
  const parts = new WeakMap<ChartReads, Promise<Part>>();
  return (charts) => {
    const part = parts.get(charts) ?? read(charts);
    parts.set(charts, part);
    return part;
  };
}

const met = new WeakMap<ChartReads, Map<string, Map<string, Disagreement>>>();

/** Reconciles each patient's reports, and keeps what could not be settled for `disagreementsIn`. */
async function reconciled<Reports, Fact>(
  charts: ChartReads,
  reading: Promise<Map<string, Reports>>,
  reconcile: (reports: Reports, moment: Moment, patientId: string) => Reconciled<Fact>,
): Promise<Map<string, Fact[]>> {
  const [reports, moment] = await Promise.all([reading, charts.moment()]);
  const all = met.get(charts) ?? new Map<string, Map<string, Disagreement>>();
  met.set(charts, all);
  return charts.asAsked(reports, (own, patientId) => {
    const { facts, disagreements } = reconcile(own, moment, patientId);
    for (const each of disagreements)
      all.set(patientId, (all.get(patientId) ?? new Map<string, Disagreement>()).set(each.key, each));
    return facts;
  });
}

/** Those in the parts of a chart that have been read so far, and that nobody has looked into. */
export const disagreementsIn = (charts: ChartReads, patientId: string): Disagreement[] =>
  [...(met.get(charts)?.get(charts.survivorOf(patientId))?.values() ?? [])]
    .filter(({ key }) => !charts.isChecked(patientId, key))
    .sort((a, b) => a.text.localeCompare(b.text));

/** For a reconciliation that needs more of the chart only now and then. That is read for just the patients who ask. */
async function withEvidence<Reports, Fact, Evidence>(
  charts: ChartReads,
  reading: Promise<Map<string, Reports>>,
  readEvidence: (fewer: ChartReads) => Promise<Map<string, Evidence[]>>,
  reconcile: (reports: Reports, moment: Moment, evidence: () => Evidence[], patientId: string) => Reconciled<Fact>,
): Promise<Map<string, Fact[]>> {
  const [reports, moment] = await Promise.all([reading, charts.moment()]);
  const asking = new Set<string>();
  const first = new Map([...reports].map(([id, own]) => [id, reconcile(own, moment, () => (asking.add(id), []), id)]));
  const evidence = asking.size > 0 ? await readEvidence(await charts.only([...asking])) : undefined;
  return reconciled(
    charts,
    reading,
    (own, _, id) =>
      (asking.has(id) ? undefined : first.get(id)) ?? reconcile(own, moment, () => evidence?.get(id) ?? [], id),
  );
}

const mapped = <From, To>(lists: Map<string, From[]>, change: (list: From[]) => To[]) => {
  // A merged record's id shares its survivor's list, and must go on sharing it.
  const changed = new Map([...new Set(lists.values())].map((list) => [list, change(list)]));
  return new Map([...lists].map(([id, list]) => [id, changed.get(list) ?? []]));
};

/** Reports from before `since` are read only to settle the facts after it. */
const factsSince = <Fact>(all: Reconciled<Fact>, timeOf: (fact: Fact) => Instant, since?: Instant) =>
  since ? { ...all, facts: all.facts.filter((fact) => timeOf(fact) >= since) } : all;

/** With those that were not given. */
export const readDoses = (charts: ChartReads, since?: Instant) =>
  reconciled(charts, dosesSaid(charts, since), (own, moment) =>
    factsSince(reconcileDoses(own, moment), ({ given }) => given.at, since),
  );

export const readAdministrations = async (charts: ChartReads, since?: Instant): Promise<Map<string, ChartDose[]>> =>
  mapped(await readDoses(charts, since), (doses) => doses.filter(wasGiven));

async function readActivity(charts: ChartReads): Promise<Map<string, Instant[]>> {
  const [orders, given] = await Promise.all([ordersSaid(charts), readAdministrations(charts)]);
  const ids = [...orders.keys(), ...given.keys()];
  return new Map(ids.map((id) => [id, activityFrom(orders.get(id)?.orders ?? [], given.get(id) ?? [])]));
}

const readTracedStays = readOnce((charts) =>
  withEvidence(charts, staysSaid(charts), readActivity, (reports, moment, activity) =>
    reconcileStays(reports, { ...moment, activity }),
  ),
);

export const readStays = readOnce(async (charts) =>
  mapped(await readTracedStays(charts), (stays) => stays.map(({ stay }) => stay)),
);

export async function readOrders(charts: ChartReads) {
  const [reports, stays] = await Promise.all([ordersSaid(charts), readTracedStays(charts)]);
  const traced = await withEvidence(charts, Promise.resolve(reports), readAdministrations, (own, moment, doses, id) =>
    reconcileOrders(own, { ...moment, doses, stays: stays.get(id) ?? [] }),
  );
  return mapped(traced, (orders) => orders.map(({ order }) => order));
}

export const readAllergies = readOnce(async (charts) =>
  charts.asAsked(await allergiesSaid(charts), reconcileAllergies),
);

export async function readConditions(charts: ChartReads) {
  const [said, stays, { now }] = await Promise.all([conditionsSaid(charts), readStays(charts), charts.moment()]);
  return charts.asAsked(said, (own, id) => reconcileConditions(own, stays.get(id) ?? [], now));
}

const readBodyMeasures = readOnce(measuresSaid);

export const readMeasurements = async (charts: ChartReads, test: 'weight' | 'height') =>
  charts.asAsked(await readBodyMeasures(charts), (said) =>
    reconcileMeasures(said.filter(({ value }) => !value || value.test === test)),
  );

export const readResults = (charts: ChartReads, wanted: ResultsWanted = {}) =>
  reconciled(charts, resultsSaid(charts, wanted), (own, moment) =>
    factsSince(reconcileResults(own, moment), ({ taken }) => taken.at, wanted.since),
  );

async function withWordsOpened(charts: ChartReads, results: Map<string, ChartResult[]>) {
  const inWords = unique(results.values()).flatMap((own) => own.filter(({ value }) => value === null));
  const opened = await charts.reads.open(inWords.map(({ written }) => written));
  for (const [index, result] of inWords.entries()) result.written = opened[index] ?? '';
  return results;
}

/** With the words of those that have no number opened. */
export const readOpenResults = async (charts: ChartReads, wanted: ResultsWanted) =>
  withWordsOpened(charts, await readResults(charts, wanted));

/** Opened too: those that may name an organism, however old. Their disagreements are for `readResults` to tell. */
export async function readResultsInWords(charts: ChartReads) {
  const [said, moment] = await Promise.all([resultsSaid(charts, { inWords: 'only' }), charts.moment()]);
  const results = charts.asAsked(said, (own) => reconcileResults(own, moment).facts);
  return withWordsOpened(charts, results);
}

const readAllCultures = readOnce((charts) => reconciled(charts, culturesSaid(charts), reconcileCultures));

export const readCultures = (charts: ChartReads, since?: Instant) =>
  since ? reconciled(charts, culturesSaid(charts, since), reconcileCultures) : readAllCultures(charts);

export const recordsWithIds = (reads: Reads, ids: readonly string[]) =>
  reads.from(patientRecords).select(['id', 'state']).where('id', '=', anyId(ids)).orderBy('searchText');

/** Who each of these patients is, from all of their records. It is a list of one. */
export function readIdentities(charts: ChartReads, patientIds: readonly string[]): Promise<Map<string, Identity[]>> {
  const reading = charts.reads
    .run(recordsWithIds, unique(patientIds.flatMap((id) => charts.idsOf(id))))
    .then((rows) => groupBy(rows, ({ id }) => charts.survivorOf(id)));
  return reconciled(charts, reading, (rows, _, patientId) => {
    const states = rows.map(({ state }) => state);
    const own = rows.find(({ id }) => id === patientId)?.state;
    const merged = states.filter((state) => state !== own);
    return { facts: own ? [reconcileIdentity(own, merged)] : [], disagreements: identityDisagreements(states) };
  });
}
