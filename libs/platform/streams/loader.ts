import { NotInSnapshot, fingerprintsOf, fold, mayHoldKey, notFound, unique } from '#kernel';
import type { AnyEvent, Context, Happened, Stream } from '#kernel';
import type { EventLog } from '#platform/event-log';
import type { Vault } from '#platform/vault';
import { decode, streamName } from './codec.js';
import type { Snapshot, Snapshots } from './snapshots.js';

/** A new snapshot is made once this many events have followed the last. */
export const EVENTS_BETWEEN_SNAPSHOTS = 50;

export type Caller = Pick<Context, 'healthServiceId' | 'request' | 'expectedVersion'>;

export interface Loaded<State, Event extends AnyEvent> {
  readonly state: State | undefined;
  /** Up to the last event. After a snapshot it holds at least that one, and all that the caller has not seen. */
  readonly history: Happened<Event>[];
  readonly positions: bigint[];
  /** The state came from a snapshot, and may throw `NotInSnapshot`. */
  readonly isPartial: boolean;
}

const requestKeysIn = (events: readonly Happened[]) => unique(events.flatMap(({ request }) => request?.key ?? []));

/** Gives a stream's state, from its snapshot and the events since where it has one. */
export class Loader {
  constructor(
    private readonly log: EventLog,
    private readonly vault: Vault,
    private readonly snapshots: Snapshots,
  ) {}

  /** With personal fields opened. */
  async events<Event extends AnyEvent>(stream: Stream<unknown, Event>, id: string, caller: Caller, fromVersion = 1) {
    const stored = await this.log.readStream(streamName(stream, id), fromVersion - 1);
    const sealed = stored.map((event) => decode(event, stream) as Happened<Event>);
    if (sealed[0] && sealed[0].healthServiceId !== caller.healthServiceId) throw notFound(stream.noun);
    return { history: await this.vault.open(sealed), positions: stored.map((event) => event.position) };
  }

  async whole<State, Event extends AnyEvent>(stream: Stream<State, Event>, id: string, caller: Caller) {
    const events = await this.events(stream, id, caller);
    return { ...events, state: fold(stream, events.history), isPartial: false };
  }

  async latest<State, Event extends AnyEvent>(
    stream: Stream<State, Event>,
    id: string,
    caller: Caller,
  ): Promise<Loaded<State, Event>> {
    const [name, packing] = [streamName(stream, id), stream.snapshot];
    if (!packing) return this.whole(stream, id, caller);
    const snapshot = await this.snapshots.find(name, packing);
    const resumed = snapshot && (await this.resume(stream, id, caller, snapshot));
    const loaded = resumed ?? (await this.whole(stream, id, caller));
    const from = resumed ? snapshot : { version: 0, requestKeys: '' };
    const [{ state, history }, last] = [loaded, loaded.history.at(-1)];
    if (state !== undefined && last && last.version - from.version >= EVENTS_BETWEEN_SNAPSHOTS) {
      const requestKeys = from.requestKeys + fingerprintsOf(requestKeysIn(history.slice(from.version - last.version)));
      await this.snapshots.keep(name, packing, state, last, requestKeys);
    }
    return loaded;
  }

  /** Undefined if only the whole stream will do. */
  private async resume<State, Event extends AnyEvent>(
    stream: Stream<State, Event>,
    id: string,
    caller: Caller,
    { version, eventId, state, requestKeys }: Snapshot<State>,
  ): Promise<Loaded<State, Event> | undefined> {
    const { request, expectedVersion = version } = caller;
    const events = await this.events(stream, id, caller, Math.min(version, expectedVersion + 1));
    const at = events.history.findIndex((event) => event.id === eventId && event.version === version);
    // A retry is answered with the state that its first try left.
    const isRetry =
      request && (mayHoldKey(requestKeys, request.key) || requestKeysIn(events.history).includes(request.key));
    if (at < 0 || isRetry) return undefined;
    try {
      const latest = events.history.slice(at + 1).reduce((folded, event) => stream.apply(folded, event), state);
      return { ...events, state: latest, isPartial: true };
    } catch (error) {
      if (error instanceof NotInSnapshot) return undefined;
      throw error;
    }
  }
}
