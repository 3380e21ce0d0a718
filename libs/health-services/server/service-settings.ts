import type { HealthService } from '#health-services/contract';
import { plannedOnce } from '#platform/database';
import type { Reads } from '#platform/projector';
import { healthServiceRecords } from '#projections/health-services';

const settingsRow = (reads: Reads) => reads.from(healthServiceRecords).select('state').modifyEnd(plannedOnce);

/** The settings of the health service that `reads` is confined to. */
export async function settingsOf(reads: Reads): Promise<HealthService> {
  const [row] = await reads.run(settingsRow);
  if (!row) throw new Error('The health service is not in the read models.');
  return row.state;
}
