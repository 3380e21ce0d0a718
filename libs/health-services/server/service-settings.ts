import type { HealthService } from '#health-services/contract';
import { plannedOnce } from '#platform/database';
import type { Reads } from '#platform/projector';
import { healthServiceRecords } from '#projections/health-services';

/** The settings of the health service that `reads` is confined to. */
export async function settingsOf(reads: Reads): Promise<HealthService> {
  const { state } = await reads
    .from(healthServiceRecords)
    .select('state')
    .modifyEnd(plannedOnce)
    .executeTakeFirstOrThrow();
  return state;
}
