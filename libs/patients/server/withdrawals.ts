import { sql } from 'kysely';
import { unique, type Facts } from '#kernel';
import type { Reads } from '#platform/projector';
import * as tables from '#projections/patients';

/** The records on which an upload recorded anything. */
export async function chartsChangedBy(reads: Reads, importId: string): Promise<string[]> {
  const reportTables = Object.values(tables).filter(
    (table) => table.kind === 'facts' && table !== tables.amendmentFacts,
  );
  const identities = reads
    .from(tables.patientRecords)
    .select('id')
    .where(sql<boolean>`strpos(state::text, ${importId}) > 0`);
  const ids = (await identities.execute()).map(({ id }) => id);
  for (const table of reportTables as Facts<tables.Sourced>[]) {
    const rows = await reads.from(table).select('chartId').distinct().where('importId', '=', importId).execute();
    for (const { chartId } of rows) ids.push(chartId);
  }
  return unique(ids);
}
