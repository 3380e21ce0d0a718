import type { z } from 'zod';
import type { Person } from './context.js';
import type { Instant } from './dates.js';
import { assertSealable } from './personal.js';

export interface AnyEvent {
  readonly type: string;
  readonly data: unknown;
}

export type EventOf<Schemas extends Record<string, z.ZodType>> = {
  [Type in keyof Schemas & string]: { readonly type: Type; readonly data: z.output<Schemas[Type]> };
}[keyof Schemas & string];

/** What every event carries besides its own data. */
export interface Envelope {
  readonly id: string;
  readonly streamKind: string;
  readonly streamId: string;
  /** The first event of a stream is version 1. */
  readonly version: number;
  readonly healthServiceId: string;
  readonly patientId: string | null;
  readonly actor: Person;
  readonly recordedAt: Instant;
  readonly correlationId: string;
  readonly causationId: string | null;
  readonly request?: { readonly key: string; readonly digest: string };
  readonly quiet?: boolean;
}

export type Happened<Event extends AnyEvent = AnyEvent> = Event & Envelope;

/** An event as a follower of the whole log sees it. Ordinals count from 1 and survive rebuilds and copies. */
export type Counted<Event extends AnyEvent = AnyEvent> = Happened<Event> & { readonly ordinal: number };

export type OfType<Event extends AnyEvent, Type> = Extract<Event, { type: Type }>;

/** Turns an event's data from one schema version into the next. Personal fields are still encrypted. */
export type Upcast = (data: Record<string, unknown>) => Record<string, unknown>;

/** How a long stream about a patient is put in a snapshot. The snapshot may leave out whatever decisions seldom need. */
export interface Packing<State, Packed = unknown> {
  /** Raise it whenever the same events would give another snapshot. Older ones are then ignored. */
  readonly version: number;
  /** Gives JSON. */
  pack(state: State): Packed;
  unpack(packed: Packed): State;
}

/** A decision needs what its snapshot left out. It is then made again, from the whole stream. */
export class NotInSnapshot extends Error {
  override name = 'NotInSnapshot';
}

/** One kind of record: its events, and how they fold into its state. */
export interface Stream<State = unknown, Event extends AnyEvent = AnyEvent> {
  /** Part of every stored stream name, so it can never change. */
  readonly kind: string;
  /** What users call one. */
  readonly noun: string;
  readonly events: Record<string, z.ZodType>;
  /** For each type whose shape has changed, its upcasts from version 1 on. */
  readonly upcasts: Partial<Record<string, readonly Upcast[]>>;
  readonly snapshot?: Packing<State>;
  /** Its decisions record only what it lacks, so one that is too long for an append may be saved in parts. */
  readonly isDivisible?: boolean;
  apply(state: State | undefined, event: Happened<Event>): State;
  /** Completes "Demo Approver …". Holds nothing personal. */
  describe(event: Event): string;
}

export function stream<State, Schemas extends Record<string, z.ZodType>, First extends keyof Schemas & string>(spec: {
  kind: string;
  noun: string;
  events: Schemas;
  upcasts?: Partial<Record<keyof Schemas, readonly Upcast[]>>;
  snapshot?: Packing<NoInfer<State>>;
  isDivisible?: boolean;
  beginsWith: First;
  begin: (event: Happened<OfType<EventOf<Schemas>, First>>) => State;
  evolve: (state: State, event: Happened<Exclude<EventOf<Schemas>, { type: First }>>) => State;
  describe: (event: EventOf<Schemas>) => string;
}): Stream<State, EventOf<Schemas>> {
  const { kind, noun, events, upcasts = {}, snapshot, isDivisible, beginsWith, begin, evolve, describe } = spec;
  for (const [type, schema] of Object.entries(events)) assertSealable(schema, type);
  return {
    kind,
    noun,
    events,
    upcasts,
    snapshot,
    isDivisible,
    describe,
    apply(state, event) {
      const isFirst = event.type === beginsWith;
      if (state === undefined && isFirst) return begin(event as Parameters<typeof begin>[0]);
      if (state !== undefined && !isFirst) return evolve(state, event as Parameters<typeof evolve>[1]);
      throw new Error(`A ${kind} stream has ${beginsWith} first and only first; ${event.type} is out of place.`);
    },
  };
}

export function fold<State, Event extends AnyEvent>(
  { apply }: Pick<Stream<State, Event>, 'apply'>,
  events: readonly Happened<Event>[],
): State | undefined {
  return events.reduce<State | undefined>((state, event) => apply(state, event), undefined);
}

/** For a stream that is always about a patient. */
export function patientOf({ patientId, streamKind }: Envelope): string {
  if (!patientId) throw new TypeError(`A ${streamKind} stream must be created with its patient.`);
  return patientId;
}
