import { sql } from 'kysely';
import { ERASED, type Facts, type Instant } from '#kernel';
import type { Demographics, Place } from '#patients/contract';
import { anyOf, type Reads } from '#platform/projector';
import * as tables from '#projections/patients';

// What a whole health service's records have said, outdated reports too. Only withdrawn uploads are left out.

const NUMBERS_AT_ONCE = 20_000;

const TIMES = [
  [
    tables.stayFacts,
    sql`coalesce(value #>> '{admitted,at}', value #>> '{discharged,at}', value ->> 'at')::timestamptz`,
  ],
  [tables.orderFacts, sql`least(start_at, stop_at, source_time)`],
  [tables.administrationFacts, sql`given_at`],
  [tables.resultFacts, sql`taken_at`],
  [tables.measureFacts, sql`taken_at`],
  [tables.cultureFacts, sql`collected_at`],
] as const;

function notWithdrawn(reads: Reads) {
  const withdrawn = reads.from(tables.amendmentFacts).select('withdrawnId').where('withdrawnId', 'is not', null);
  return sql<boolean>`(r.import_id in ${withdrawn}) is not true`;
}

export async function earliestChartTime(reads: Reads): Promise<Instant | undefined> {
  const earliest = await Promise.all(
    TIMES.map(([table, time]) =>
      reads
        .from(table as Facts<tables.Sourced>)
        .select(sql<Instant | null>`min(${time})`.as('at'))
        .where(notWithdrawn(reads))
        .executeTakeFirst(),
    ),
  );
  return earliest.flatMap((row) => row?.at ?? []).sort()[0];
}

/** The oldest first. */
export function wardsEverNamed(reads: Reads): Promise<Pick<Place, 'site' | 'ward'>[]> {
  return reads
    .from(tables.stayFacts)
    .select([sql<string | null>`value ->> 'site'`.as('site'), sql<string>`value ->> 'ward'`.as('ward')])
    .where('topic', '=', 'MoveReported')
    .where(notWithdrawn(reads))
    .groupBy(sql`1, 2`)
    .orderBy(sql`min(ordinal)`)
    .execute();
}

export async function* everyPatientNumber(reads: Reads): AsyncIterable<string> {
  const first = reads
    .from(tables.patientRecords)
    .select(['id', sql<string>`state ->> 'number'`.as('number')])
    .orderBy('id')
    .limit(NUMBERS_AT_ONCE);
  for (let rows = await first.execute(); ;) {
    yield* rows.map(({ number }) => number).filter((number) => number !== ERASED);
    const last = rows[NUMBERS_AT_ONCE - 1];
    if (!last) return;
    rows = await first.where('id', '>', last.id).execute();
  }
}

/** Each record's own name and birth date, whatever it has been merged into. */
export async function demographicsOfRecords(reads: Reads, ids: string[]): Promise<Map<string, Demographics>> {
  const rows = await reads
    .from(tables.patientRecords)
    .select(['id', sql<Demographics>`state - 'claims'`.as('person')])
    .where('id', '=', anyOf(ids))
    .execute();
  return new Map(rows.map(({ id, person }) => [id, person]));
}
