import { sql } from 'kysely';
import { groupBy, unique, type Day, type Projection } from '#kernel';
import { reconcileIdentity } from '#patients/domain';
import { anyOf, type Reads } from '#platform/projector';
import * as tables from '#projections/patients';
import { readAllergies } from './chart-parts.js';
import type { ChartReads } from './chart-reads.js';

/** The read models of a chart's identity, stays, orders, doses, cultures and allergies. */
export const COUNTED_PARTS: readonly Projection[] = [
  tables.patientRecords,
  tables.amendmentFacts,
  tables.stayFacts,
  tables.orderFacts,
  tables.orderEndFacts,
  tables.administrationFacts,
  tables.cultureFacts,
  tables.allergyFacts,
];

/**
 * Of a chart's results, reports count only those in words, as a PCR is. `changes` gives `id` and `ordinal` for each, and
 * for each number that corrects one.
 */
export const RESULTS_IN_WORDS = {
  projection: tables.resultFacts,
  changes: `select health_service_id, chart_id as id, ordinal from ${tables.resultFacts.name} r
    where test is null and (value is null or exists (
      select from ${tables.resultFacts.name} w where (w.chart_id, w.key) = (r.chart_id, r.key) and w.value is null offset 0))`,
};

/** Each removal or refutation of an allergy that stands, with the allergies that the patient has now. */
export async function readRemovedAllergies(charts: ChartReads) {
  const rows = await charts
    .allergyReports()
    .select(['patientId', 'sourceKind', 'sourceTime', 'value'])
    .where(sql<boolean>`value ->> 'ruledOut' = 'true'`)
    .orderBy('sourceTime')
    .execute();
  const ids = unique(rows.map(({ patientId }) => patientId));
  const left = ids.length > 0 ? await readAllergies(await charts.only(ids)) : undefined;
  return charts.perSurvivor(await charts.reads.open(rows), (own, patientId) =>
    own.map(({ sourceKind, sourceTime, value }) => ({
      at: sourceTime,
      byHand: sourceKind === 'manual',
      removed: value.allergies,
      left: left?.get(patientId) ?? [],
    })),
  );
}

/** A query on the id of every record, merged or not. */
export const everyChart = (reads: Reads) => reads.from(tables.patientRecords).select('id');

/** By surviving id. A record with none takes that of one that was merged into it. */
export async function birthDatesOf(
  charts: ChartReads,
  patientIds: readonly string[],
): Promise<Map<string, Day | null>> {
  const rows = await charts.reads
    .from(tables.patientRecords)
    .select(['id', sql<Day | null>`state ->> 'birthDate'`.as('birthDate')])
    .where('id', '=', anyOf(patientIds.flatMap((id) => charts.idsOf(id))))
    .orderBy('searchText')
    .execute();
  return new Map(
    [...groupBy(rows, ({ id }) => charts.survivorOf(id))].map(([survivorId, own]) => [
      survivorId,
      reconcileIdentity(own.find(({ id }) => id === survivorId) ?? { birthDate: null }, own).birthDate,
    ]),
  );
}
