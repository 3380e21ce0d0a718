import { v5 as uuidFrom } from 'uuid';
import { keyOf, liveVersionOf } from '#formulary/domain';
import type { Reads } from '#platform/projector';
import { monographRecords } from '#projections/formulary';

/** A drug names its own stream, so it can never have two monographs. */
export const monographId = (healthServiceId: string, drug: string) =>
  uuidFrom(`monograph ${keyOf(drug)}`, healthServiceId);

export async function liveMonographOf(reads: Reads, drug: string) {
  const id = monographId(reads.healthServiceId, drug);
  const record = await reads.from(monographRecords).select('state').where('id', '=', id).executeTakeFirst();
  return record ? liveVersionOf(record.state) : null;
}
