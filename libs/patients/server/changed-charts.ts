import { sql } from 'kysely';
import { groupBy, type Day, type Facts } from '#kernel';
import { reconcileIdentity } from '#patients/domain';
import { anyOf, type Reads } from '#platform/projector';
import * as tables from '#projections/patients';
import type { ChartReads } from './chart-reads.js';

/** For each table, the last ordinal that has been seen. */
export type Marks = Readonly<Record<string, number>>;

const FOLLOWED: Facts<{ chartId: string }>[] = [
  ...[tables.amendmentFacts, tables.stayFacts, tables.orderFacts, tables.orderEndFacts],
  ...[tables.administrationFacts, tables.cultureFacts],
];

/** The records whose identity, stays, orders, doses or cultures have changed since `marks`: all, if it is empty. */
export async function chartsChangedSince(reads: Reads, marks: Marks): Promise<{ ids: Set<string>; marks: Marks }> {
  const { patientRecords } = tables;
  const last = sql<number>`max(ordinal)`.as('last');
  const changes = await Promise.all([
    reads
      .from(patientRecords)
      .select(['id', last])
      .where('ordinal', '>', marks[patientRecords.name] ?? 0)
      .groupBy('id')
      .execute(),
    ...FOLLOWED.map((facts) =>
      reads
        .from(facts)
        .select(['chartId as id', last])
        .where('ordinal', '>', marks[facts.name] ?? 0)
        .groupBy('chartId')
        .execute(),
    ),
  ]);
  const reached = [patientRecords, ...FOLLOWED].map(({ name }, index): [string, number] => [
    name,
    (changes[index] ?? []).reduce((most, row) => Math.max(most, row.last), marks[name] ?? 0),
  ]);
  return { ids: new Set(changes.flat().map(({ id }) => id)), marks: Object.fromEntries(reached) };
}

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
