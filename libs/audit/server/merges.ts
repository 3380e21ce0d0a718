import type { Change } from '#audit/contract';
import type { Happened } from '#kernel';
import type { ChartEvent } from '#patients/contract';
import { anyOf, type Reads } from '#platform/projector';
import { patientRecords } from '#projections/patients';

function recordsIn(event: Happened): [field: string, id: string][] {
  const { type, data } = event as Happened<ChartEvent>;
  if (type === 'LinkedRecordChanged') return [['Other record', data.patientId]];
  if (type !== 'MergeReported') return [];
  const own: [string, string] = ['Record', event.streamId];
  return data.value ? [own, ['Merged into', data.value.intoId]] : [own];
}

/** A merge holds only ids. This gives the numbers of the records that it joined or parted. */
export async function mergesOf(reads: Reads, events: Happened[]) {
  const ids = events.flatMap(recordsIn).map(([, id]) => id);
  const rows =
    ids.length > 0
      ? await reads.from(patientRecords).select(['id', 'state']).where('id', '=', anyOf(ids)).execute()
      : [];
  const numbers = new Map(rows.map(({ id, state }) => [id, state.number]));
  return (event: Happened): Change[] =>
    recordsIn(event).map(([field, id]) => ({ field, before: null, after: numbers.get(id) ?? null }));
}
