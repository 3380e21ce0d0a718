import { randomUUID } from 'node:crypto';
import { expect } from 'expect';
import { Refusal, SYSTEM, fold } from '#kernel';
import type { Actor, AnyEvent, Envelope, Happened, Privilege, Stream } from '#kernel';

export const actorWith = (name: string, ...privileges: Privilege[]): Actor => ({ id: randomUUID(), name, privileges });

type Past<Event> = Event & Partial<Envelope>;

/** The state that these events leave. Whatever their envelopes leave out is filled in. */
export function stateAfter<State, Event extends AnyEvent>(stream: Stream<State, Event>, events: Past<Event>[]) {
  const id = '00000000-0000-4000-8000-000000000001';
  const happened = events.map((event, index): Happened<Event> => ({
    id,
    streamId: id,
    healthServiceId: id,
    patientId: id,
    correlationId: id,
    causationId: null,
    streamKind: stream.kind,
    version: index + 1,
    actor: SYSTEM,
    recordedAt: '2027-02-03T06:00:00.000Z',
    ...event,
  }));
  return fold(stream, happened);
}

/** `given(stream, ...past).when(decision, ...arguments)`, then `records(...events)` or `refuses(code)`. */
export function given<State, Event extends AnyEvent>(stream: Stream<State, Event>, ...past: Past<Event>[]) {
  return {
    when<Rest extends unknown[]>(decide: (state: State, ...rest: Rest) => Event[], ...rest: Rest) {
      const decision = () => decide(stateAfter(stream, past) as State, ...rest);
      return {
        records: (...events: Event[]) => expect(decision()).toEqual(events),
        recordsNothing: () => expect(decision()).toEqual([]),
        refuses(code: string) {
          expect(decision).toThrow(Refusal);
          expect(decision).toThrow(expect.objectContaining({ code }));
        },
      };
    },
  };
}
