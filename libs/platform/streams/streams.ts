import { randomUUID } from 'node:crypto';
import { v5 as uuidFrom } from 'uuid';
import {
  NotInSnapshot,
  Refusal,
  fold,
  notFound,
  type AnyEvent,
  type Context,
  type Envelope,
  type Happened,
  type Recorded,
  type Stream,
} from '#kernel';
import type { Database } from '#platform/database';
import { LOG_START, WrongRevision, type EventLog, type NewEvent } from '#platform/event-log';
import { KeyedLock, pause } from '#platform/time';
import type { Vault } from '#platform/vault';
import { decode, encode, streamName, withoutRequest } from './codec.js';
import { Loader, type Loaded } from './loader.js';
import { Snapshots } from './snapshots.js';

const TRIES = 8;
/** Behind a stalled log a stream's writers would each wait in turn, and write long after they had given up. */
const LONGEST_QUEUE_MS = 10_000;

const ANY_LONG_STREAM = '';

const tooBusy = () =>
  new Refusal('TOO_BUSY', 'Too many people are changing this at once. Nothing was saved: try again.', 503);

/** The answer to a command, with the state that it left behind. */
export type Outcome<State> = Recorded & { readonly state: State };

/** The id for a stream that a request creates. A retry of the request arrives at the same one. */
export const newId = (context: Context, stream: Pick<Stream, 'kind'>): string =>
  context.request ? uuidFrom(`${stream.kind} ${context.request.key}`, context.healthServiceId) : randomUUID();

/** The one way to change anything: load a stream, decide, and append at the revision that was loaded. */
export class Streams {
  /** Writers in this process queue for a stream instead of racing; the log settles races between processes. */
  private readonly lock = new KeyedLock();
  private readonly loader: Loader;

  constructor(
    private readonly log: EventLog,
    private readonly vault: Vault,
    database: Database,
  ) {
    this.loader = new Loader(log, vault, new Snapshots(database, vault));
  }

  /** Changes a record that exists. */
  execute<State, Event extends AnyEvent>(
    stream: Stream<State, Event>,
    id: string,
    context: Context,
    decide: (state: State) => NoInfer<Event>[],
  ): Promise<Outcome<State>> {
    return this.upsert(stream, { id, patientId: null }, context, (state, history) => {
      if (state === undefined) throw notFound(stream.noun);
      requireVersion(stream, history, context);
      return decide(state);
    });
  }

  /** Changes a health service's one record of this kind, which begins with its first change. Until then it is at version 0. */
  changeOwn<State, Event extends AnyEvent>(
    stream: Stream<State, Event>,
    context: Context,
    decide: (state: State | undefined) => NoInfer<Event>[],
  ): Promise<Outcome<State>> {
    return this.upsert(stream, { id: context.healthServiceId, patientId: null }, context, (state, history) => {
      requireVersion(stream, history, context);
      return decide(state);
    });
  }

  /** Starts a record, about a patient or about none. If it is already there, nothing more is recorded. */
  create<State, Event extends AnyEvent>(
    stream: Stream<State, Event>,
    target: { id?: string; patientId?: string | null },
    context: Context,
    decide: () => NoInfer<Event>[],
  ): Promise<Outcome<State>> {
    const { id = newId(context, stream), patientId = null } = target;
    return this.upsert(stream, { id, patientId }, context, (state) => (state === undefined ? decide() : []));
  }

  /** Starts or changes a record, as a feed does with a chart. Of a stream with snapshots, `history` is only the end. */
  upsert<State, Event extends AnyEvent>(
    stream: Stream<State, Event>,
    target: { id: string; patientId: string | null },
    context: Context,
    decide: (state: State | undefined, history: Happened<NoInfer<Event>>[]) => NoInfer<Event>[],
  ): Promise<Outcome<State>> {
    const name = streamName(stream, target.id);

    const decideOn = async ({ state, history, positions }: Loaded<State, Event>) => {
      const earlier = versionLeftBy(context.request, history);
      if (earlier) {
        const upToThen = history.slice(0, earlier);
        return outcomeOf(stream, fold(stream, upToThen), upToThen.at(-1), positions[earlier - 1]);
      }

      const [events, last] = [decide(state, history), history.at(-1)];
      if (events.length === 0) return outcomeOf(stream, state, last, positions.at(-1));

      const patientId = last ? last.patientId : target.patientId;
      const patient = patientId
        ? { id: patientId, seal: await this.vault.sealer(context.healthServiceId, patientId) }
        : null;
      const version = versionOf(history);
      const encoded = events.map((event) => ({ event, stored: encode(stream, event, context, patient) }));
      const happened = encoded.map(({ event, stored }, index) => ({
        ...decode({ ...stored, stream: name, revision: version + index }, undefined),
        ...event,
      }));
      // Folded before the append, so that an event that cannot be folded never reaches the log.
      const next = happened.reduce((folded, event) => stream.apply(folded, event), state);
      const answer = outcomeOf(stream, next, happened.at(-1));
      const stored = encoded.map((each) => each.stored);
      const position = await this.append(name, version - 1, stream.isDivisible ? this.log.inAppends(stored) : [stored]);
      return { ...answer, position: position.toString() };
    };

    const attempt = async () => {
      const loaded = await this.loader.latest(stream, target.id, context);
      return decideOn(loaded).catch(async (error: unknown) => {
        if (!loaded.isPartial || !(error instanceof NotInSnapshot)) throw error;
        // One at a time, since each may take tens of megabytes.
        return this.lock.run(ANY_LONG_STREAM, async () =>
          decideOn(await this.loader.whole(stream, target.id, context)),
        );
      });
    };

    const lateAtMs = performance.now() + LONGEST_QUEUE_MS;
    return this.lock.run(name, () =>
      performance.now() < lateAtMs ? retryingConflicts(attempt) : Promise.reject(tooBusy()),
    );
  }

  /** A record as the log has it now, for a decision that cannot wait for the read models. */
  async read<State, Event extends AnyEvent>(
    stream: Stream<State, Event>,
    id: string,
    caller: Pick<Context, 'healthServiceId'>,
  ): Promise<Outcome<State>> {
    const { state, history, positions } = await this.loader.whole(stream, id, caller);
    return outcomeOf(stream, state, history.at(-1), positions.at(-1));
  }

  /** The same by way of its snapshot, so the state throws `NotInSnapshot` when asked for what that left out. */
  async readPartly<State, Event extends AnyEvent>(
    stream: Stream<State, Event>,
    id: string,
    { healthServiceId }: Pick<Context, 'healthServiceId'>,
  ): Promise<Outcome<State>> {
    const { state, history, positions } = await this.loader.latest(stream, id, { healthServiceId });
    return outcomeOf(stream, state, history.at(-1), positions.at(-1));
  }

  /** A record's events, oldest first, with personal fields opened. Empty if there is no such record. */
  async history<Event extends AnyEvent>(
    stream: Stream<unknown, Event>,
    id: string,
    caller: Pick<Context, 'healthServiceId'>,
  ): Promise<Happened<Event>[]> {
    return (await this.loader.events(stream, id, caller)).history;
  }

  /** Only the last part bears the request's key, so a retry after an earlier one decides again and adds the rest. */
  private async append(name: string, revision: number, parts: NewEvent[][]): Promise<bigint> {
    for (const part of parts.slice(0, -1)) {
      await this.log.append(name, revision, part.map(withoutRequest));
      revision += part.length;
    }
    return this.log.append(name, revision, parts.at(-1) ?? []);
  }
}

function outcomeOf<State>(
  { noun }: Pick<Stream, 'noun'>,
  state: State | undefined,
  last: Envelope | undefined,
  position = LOG_START,
): Outcome<State> {
  if (!last || state === undefined) throw notFound(noun);
  return { id: last.streamId, version: last.version, position: position.toString(), state };
}

export const versionOf = (history: readonly Envelope[]) => history.at(-1)?.version ?? 0;

/** The events after the version that the caller saw. */
export const unseenBy = ({ expectedVersion = Infinity }: Context, history: Happened[]) =>
  history.filter(({ version }) => version > expectedVersion);

/** The version that an earlier try of this request left the stream at, or 0 if there was none. */
function versionLeftBy(request: Context['request'], history: Happened[]): number {
  const last = request && history.findLast((event) => event.request?.key === request.key);
  if (!last) return 0;
  if (last.request?.digest === request.digest) return last.version;
  throw new Refusal('IDEMPOTENCY_KEY_REUSED', 'This Idempotency-Key was used for another request. Send a new one.');
}

export function requireVersion(stream: Stream, history: Happened[], context: Context): void {
  if ((context.expectedVersion ?? versionOf(history)) !== versionOf(history))
    throw changedMeanwhile(stream, unseenBy(context, history));
}

export function changedMeanwhile(stream: Stream, missed: Happened[]): Refusal {
  const changes = missed.slice(-3).map((event) => `${event.actor.name} ${stream.describe(event)}`);
  const cause = changes.length > 0 ? `${changes.join(', then ')} before you.` : 'That version does not exist.';
  return new Refusal('VERSION_CONFLICT', `${cause} Your change was not saved: look at the ${stream.noun} again.`, 409);
}

async function retryingConflicts<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; tries <= TRIES; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof WrongRevision)) throw error;
      await pause(Math.random() * 2 ** tries);
    }
  }
  throw tooBusy();
}
