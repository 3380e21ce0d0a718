import { placementsOf } from '#patients/server';
import type { Reads } from '#platform/projector';
import type { Whereabouts } from '#stewardship/contract';
import { whereaboutsOf } from '#stewardship/domain';

export async function findWhereabouts(reads: Reads, patientId: string): Promise<Whereabouts> {
  const [placement] = (await placementsOf(reads, [patientId])).values();
  return whereaboutsOf(placement);
}
