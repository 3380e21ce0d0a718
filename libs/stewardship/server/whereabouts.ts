import type { AnyEvent, Stream } from '#kernel';
import { placementsOf } from '#patients/server';
import type { CallContext } from '#platform/http';
import type { Reads } from '#platform/projector';
import type { Streams } from '#platform/streams';
import type { Whereabouts } from '#stewardship/contract';
import { whereaboutsOf } from '#stewardship/domain';

export async function findWhereabouts(reads: Reads, patientId: string): Promise<Whereabouts> {
  const [placement] = (await placementsOf(reads, [patientId])).values();
  return whereaboutsOf(placement);
}

/** Starts a record about a patient, with where they are now. */
export async function makeEntry<State, Event extends AnyEvent>(
  streams: Streams,
  stream: Stream<State, Event>,
  patientId: string,
  context: CallContext,
  decide: (whereabouts: Whereabouts) => NoInfer<Event>[],
) {
  const whereabouts = await findWhereabouts(context.reads, patientId);
  return streams.create(stream, { patientId }, context, () => decide(whereabouts));
}
