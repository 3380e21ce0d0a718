import { sql } from 'kysely';
import type { Period } from '#audit/contract';
import { DISPOSALS } from '#audit/domain';
import { settingsOf } from '#health-services/server';
import { addToDay, invalidInput, notFound, startOfDay } from '#kernel';
import { ChartReads, bannersOf } from '#patients/server';
import { anyOf, type Reads } from '#platform/projector';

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

/** The condition that a line of the event index is about one of these records. */
export const aboutPatient = (ids: string[]) =>
  sql<boolean>`(patient_id = ${anyOf(ids)} or (stream_kind = ${sql.lit(DISPOSALS)} and stream_id = ${anyOf(ids)}))`;
