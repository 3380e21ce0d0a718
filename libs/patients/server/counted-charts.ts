import { sql } from 'kysely';
import { groupBy, type Day, type Projection } from '#kernel';
import { reconcileIdentity } from '#patients/domain';
import { anyOf, type Reads } from '#platform/projector';
import * as tables from '#projections/patients';
import type { ChartReads } from './chart-reads.js';

/** The read models of a chart's identity, stays, orders, doses and cultures. */
export const COUNTED_PARTS: readonly Projection[] = [
  ...[tables.patientRecords, tables.amendmentFacts, tables.stayFacts, tables.orderFacts, tables.orderEndFacts],
  ...[tables.administrationFacts, tables.cultureFacts],
];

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
