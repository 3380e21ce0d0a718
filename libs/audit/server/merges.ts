import type { Change } from '#audit/contract';
import { unique, type Happened } from '#kernel';
import type { ChartEvent } from '#patients/contract';
import { identitiesOf } from '#patients/server';
import type { Reads } from '#platform/projector';

function recordsIn(event: Happened): [field: string, id: string][] {
  const { type, data } = event as Happened<ChartEvent>;
  if (type === 'LinkedRecordChanged') return [['Other record', data.patientId]];
  if (type !== 'MergeReported') return [];
  const own: [string, string] = ['Record', event.streamId];
  return data.value ? [own, ['Merged into', data.value.intoId]] : [own];
}

/** A merge holds only ids. This gives the numbers of the records that it joined or parted. */
export async function mergesOf(reads: Reads, events: Happened[]) {
  const numbers = new Map<string, string | undefined>();
  for (const id of unique(events.flatMap(recordsIn).map(([, id]) => id))) {
    numbers.set(id, (await identitiesOf(reads, [id]))[0]?.number);
  }
  return (event: Happened): Change[] =>
    recordsIn(event).map(([field, id]) => ({ field, before: null, after: numbers.get(id) ?? null }));
}
