import { sql } from 'kysely';
import type { Period } from '#audit/contract';
import { settingsOf } from '#health-services/server';
import { SYSTEM, addToDay, invalidInput, notFound, startOfDay, type Person } from '#kernel';
import { ChartReads, bannersOf } from '#patients/server';
import type { Reads } from '#platform/projector';
import { cdsClientRecords } from '#projections/cds-hooks';
import { accountRecords } from '#projections/identity';

const [EARLIEST, LATEST] = ['1900-01-01', '2999-12-31'];

/** The instants that a period runs between, and the condition that a column of times falls in it. */
export async function spanOf(reads: Reads, { from = EARLIEST, to = LATEST }: Period) {
  if (from < EARLIEST || to > LATEST) throw invalidInput([{ field: 'from', message: 'Use years from 1900 to 2999' }]);
  if (to < from) throw invalidInput([{ field: 'to', message: 'The period ends before it starts' }]);
  const { timeZone } = await settingsOf(reads);
  const [start, end] = [startOfDay(from, timeZone), startOfDay(addToDay(to, { days: 1 }), timeZone)];
  const holds = (column: string) => sql<boolean>`${sql.ref(column)} >= ${start} and ${sql.ref(column)} < ${end}`;
  return { start, end, holds };
}

/** A patient, with every id that they go by. */
export async function patientAsked(reads: Reads, patientId: string) {
  const banner = (await bannersOf(reads, [patientId])).get(patientId);
  if (!banner) throw notFound('patient');
  return { banner, ids: (await ChartReads.of(reads, [patientId])).idsOf(patientId) };
}

/** Everyone who has ever had an account here. API tokens, feeds and patients act without one. */
export async function peopleOf(reads: Reads) {
  const rows = await reads.from(accountRecords).select(['id', 'state']).execute();
  const accounts = new Map(rows.map(({ id, state }) => [id, state]));
  const systems = await reads.from(cdsClientRecords).select(['id', 'state']).execute();
  const others = new Map([[SYSTEM.id, SYSTEM.name], ...systems.map(({ id, state }) => [id, state.name] as const)]);
  const named = (id: string): Person => ({
    id,
    name: accounts.get(id)?.name ?? others.get(id) ?? `Token, feed or patient ${id.slice(0, 8)}`,
  });
  return { accounts, named };
}
