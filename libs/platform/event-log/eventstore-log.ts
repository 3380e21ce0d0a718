import {
  EventStoreDBClient,
  MaxAppendSizeExceededError,
  NotLeaderError,
  StreamNotFoundError,
  WrongExpectedVersionError,
  jsonEvent,
  streamNameFilter,
  type Position,
  type ResolvedEvent,
  type StreamingRead,
} from '@eventstore/db-client';
import { Refusal } from '#kernel';
import { unreachable } from '#platform/config';
import { Wakeup, pause, withDeadline } from '#platform/time';
import {
  EventLog,
  LOG_START,
  LogUnavailable,
  NO_STREAM,
  WrongRevision,
  type NewEvent,
  type StoredEvent,
} from './event-log.js';

const TRIES = 3;
/** A follower may lack what was just saved. Asked like this it names the leader instead, and the client moves there. */
const OF_THE_LEADER = { requiresLeader: true };
/** Every process asks for the head each second, and it is nearly always among the last few events. */
const HEAD_PAGES = { first: 2, later: 64 };

const tooLong = (mostBytes: number) =>
  new Refusal(
    'TOO_LARGE_FOR_LOG',
    `This is more than the ${Math.floor(mostBytes / 1024)} KiB that the event log takes at once. Make it smaller, or send it in parts.`,
    413,
  );

/** KurrentDB also limits each event, with an error that this client does not know by name. */
function limitBrokenBy(error: unknown): number | undefined {
  if (error instanceof MaxAppendSizeExceededError) return error.maxAppendSize;
  const bytes = error instanceof Error ? /exceeds Maximum Append Event Size of (\d+)/.exec(error.message)?.[1] : '';
  return bytes ? Number(bytes) : undefined;
}

export interface EventStoreOptions {
  readonly url: string;
  /** Starts every stream name, so that several installations can share a server. */
  readonly prefix: string;
  /** How long any one call may take, and how long a subscription may be silent before it is checked. */
  readonly deadlineMs?: number;
}

/** The client ignores its own deadline on reads, and neither retries nor resubscribes, so this class does. */
export class EventStoreLog extends EventLog {
  /** A little under the server's default of 1 MiB. */
  protected override readonly longestAppendBytes = 1_000_000;
  private readonly client: EventStoreDBClient;
  private readonly prefix: string;
  private readonly deadlineMs: number;
  private readonly credentials: { username: string; password: string };

  private constructor({ url, prefix, deadlineMs = 4000 }: EventStoreOptions) {
    super();
    this.client = EventStoreDBClient.connectionString(url);
    this.prefix = `${prefix}.`;
    this.deadlineMs = deadlineMs;
    // Credentials on the call make the client use Append. Its BatchAppend can hang, and crashes on a late reply.
    const [, username = '', password = ''] = /:\/\/([^:@/]*):([^@/]*)@/.exec(url) ?? [];
    this.credentials = { username: decodeURIComponent(username), password: decodeURIComponent(password) };
  }

  static async connect(options: EventStoreOptions): Promise<EventStoreLog> {
    let log: EventStoreLog | undefined;
    try {
      log = new EventStoreLog(options);
      await log.head();
      return log;
    } catch (error) {
      await log?.close();
      throw unreachable('EventStoreDB', 'EVENTSTORE_URL', options.url, error);
    }
  }

  async append(stream: string, expectedRevision: number, events: readonly NewEvent[]): Promise<bigint> {
    const proposed = events.map((event) => jsonEvent(event));
    const options = {
      ...OF_THE_LEADER,
      expectedRevision: expectedRevision === NO_STREAM ? ('no_stream' as const) : BigInt(expectedRevision),
      credentials: this.credentials,
      deadline: this.deadlineMs,
    };
    for (let tries = 1; ; tries++) {
      try {
        const appending = this.client.appendToStream(this.prefix + stream, proposed, options);
        const { position } = await withDeadline(appending, this.deadlineMs);
        // A server may leave the position out of its answer to a repeated append.
        return position?.commit ?? (await this.positionOf(stream, expectedRevision + events.length));
      } catch (error) {
        if (error instanceof WrongExpectedVersionError) throw new WrongRevision(error.message);
        const mostBytes = limitBrokenBy(error);
        if (mostBytes) throw tooLong(mostBytes);
        if (tries === TRIES) throw new LogUnavailable(error);
        await pause(100 * tries);
      }
    }
  }

  protected async readPage(stream: string, fromRevision: number, maxCount: number): Promise<StoredEvent[]> {
    const options = { ...OF_THE_LEADER, fromRevision: BigInt(fromRevision), maxCount };
    const events = await this.collect(() => this.client.readStream(this.prefix + stream, options));
    return events.flatMap((event) => this.ours(event));
  }

  async *follow(after: bigint, batchSize: number, signal: AbortSignal): AsyncIterable<StoredEvent[]> {
    // The server's checkpoints overtake buffered events, so only the positions of events are ever used.
    const subscription = this.client.subscribeToAll(
      {
        ...OF_THE_LEADER,
        fromPosition: after === LOG_START ? 'start' : { commit: after, prepare: after },
        filter: streamNameFilter({ prefixes: [this.prefix] }),
      },
      { highWaterMark: batchSize },
    );
    const news = new Wakeup();
    let failure: unknown;
    const fail = (error: unknown = new Error('the subscription ended')) => {
      failure ??= error;
      news.wake();
    };
    subscription.on('readable', news.wake).on('error', fail).on('end', fail);

    try {
      let position = after;
      let overdue = false;
      while (!signal.aborted) {
        const batch: StoredEvent[] = [];
        for (let next; batch.length < batchSize && (next = subscription.read() as ResolvedEvent | null);) {
          const [event] = this.ours(next);
          if (!event || event.position <= position) continue;
          batch.push(event);
          position = event.position;
        }
        if (batch.length > 0) {
          overdue = false;
          yield batch;
        } else if (failure) {
          throw new LogUnavailable(failure);
        } else if (!(await news.wait(this.deadlineMs, signal))) {
          // Silence is a stall only when the log has moved on and a second wait brings nothing either.
          if (overdue) fail(new Error('the subscription stalled'));
          else overdue = await this.hasMovedPast(position, signal);
        }
      }
    } finally {
      subscription.unsubscribe().catch(() => undefined);
    }
  }

  async head(): Promise<bigint> {
    let fromPosition: Position | 'end' = 'end';
    for (let maxCount = HEAD_PAGES.first; ; maxCount = HEAD_PAGES.later) {
      const page: ResolvedEvent[] = await this.collect(() =>
        this.client.readAll({ ...OF_THE_LEADER, direction: 'backwards', fromPosition, maxCount }),
      );
      const [last] = page.flatMap((event) => this.ours(event));
      if (last) return last.position;
      const oldest: Position | undefined = page.at(-1)?.event?.position;
      if (page.length < maxCount || !oldest) return LOG_START;
      fromPosition = oldest;
    }
  }

  async close(): Promise<void> {
    await this.client.dispose();
  }

  private async hasMovedPast(position: bigint, signal: AbortSignal): Promise<boolean> {
    return !signal.aborted && (await this.head()) > position;
  }

  private async positionOf(stream: string, revision: number): Promise<bigint> {
    return (await this.readPage(stream, revision, 1))[0]?.position ?? this.head();
  }

  private async collect<Event>(start: () => StreamingRead<Event>, tries = 1): Promise<Event[]> {
    const read = start();
    const events: Event[] = [];
    // The listener stays, so that an error after the deadline is not an uncaught one.
    const reading = new Promise<void>((resolve, reject) => {
      read.on('error', reject).on('end', resolve);
      read.on('data', (event) => events.push(event));
    });
    try {
      await withDeadline(reading, this.deadlineMs);
      return events;
    } catch (error) {
      if (error instanceof StreamNotFoundError) return [];
      read.cancel().catch(() => undefined);
      if (!(error instanceof NotLeaderError) || tries === TRIES) throw new LogUnavailable(error);
      await pause(100 * tries);
      return this.collect(start, tries + 1);
    }
  }

  private ours({ event, commitPosition }: ResolvedEvent): StoredEvent[] {
    if (!event?.streamId.startsWith(this.prefix)) return [];
    const { id, type, data, metadata } = event as unknown as NewEvent;
    const position = commitPosition ?? event.position?.commit ?? LOG_START;
    const stream = event.streamId.slice(this.prefix.length);
    return [{ id, type, data, metadata, stream, revision: Number(event.revision), position }];
  }
}
