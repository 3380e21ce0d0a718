import { sql } from 'kysely';
import type { Day, Facts } from '#kernel';
import { anyOf, type Reads } from '#platform/projector';
import * as tables from '#projections/patients';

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

export async function birthDatesOf(reads: Reads, patientIds: readonly string[]): Promise<Map<string, Day | null>> {
  const rows = await reads
    .from(tables.patientRecords)
    .select(['id', sql<Day | null>`state ->> 'birthDate'`.as('birthDate')])
    .where('id', '=', anyOf(patientIds))
    .execute();
  return new Map(rows.map(({ id, birthDate }) => [id, birthDate]));
}
