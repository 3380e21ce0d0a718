import { withoutRequestKey, type AnyEvent, type Context, type Stream } from '#kernel';
import type { Streams } from './streams.js';

/** Changes a stream of which each health service has one, under the service's own id, beginning it if need be. */
export async function changeOwn<State, Event extends AnyEvent>(
  streams: Streams,
  [stream, first]: readonly [Stream<State, Event>, NoInfer<Event>],
  context: Context,
  decide: (state: State) => NoInfer<Event>[],
) {
  const id = context.healthServiceId;
  await streams.create(stream, { id }, withoutRequestKey(context), () => [first]);
  return streams.execute(stream, id, context, decide);
}
