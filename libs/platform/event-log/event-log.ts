export interface NewEvent {
  readonly id: string;
  readonly type: string;
  readonly data: Record<string, unknown>;
  readonly metadata: Record<string, unknown>;
}

export interface StoredEvent extends NewEvent {
  readonly stream: string;
  /** Counts from 0 within the stream. */
  readonly revision: number;
  /** Grows along the log, with gaps. For checkpoints and read-your-writes only. */
  readonly position: bigint;
}

/** An event on its way from one log to another. */
export type PortableEvent = Omit<StoredEvent, 'position'>;

export const portable = ({ id, stream, revision, type, data, metadata }: PortableEvent): PortableEvent => ({
  id,
  stream,
  revision,
  type,
  data,
  metadata,
});

/** The revision of a stream that has no events. */
export const NO_STREAM = -1;
/** The position before every event. */
export const LOG_START = 0n;

const EVENTS_IN_A_PAGE = 2000;

export class WrongRevision extends Error {
  override name = 'WrongRevision';
}

/** The log did not answer. An append may or may not have been recorded; sending it again is safe. */
export class LogUnavailable extends Error {
  override name = 'LogUnavailable';

  constructor(cause: unknown) {
    super(cause instanceof Error ? cause.message : 'no answer', { cause });
  }
}

/** For the `catch` of a read that can do without the log. `lastKnown` gives what the read models hold. */
export const withoutLog =
  <Result>(lastKnown: () => Result) =>
  (error: unknown): Result => {
    if (error instanceof LogUnavailable) return lastKnown();
    throw error;
  };

/** Only what both EventStoreDB and Postgres can promise. */
export abstract class EventLog {
  protected readonly longestAppendBytes: number = Infinity;

  /**
   * Appends all of `events` or none, and returns the position of the last. Throws `WrongRevision` unless the stream
   * is at `expectedRevision`, or already holds these same ids straight after it. Refuses with 413 what is too long.
   */
  abstract append(stream: string, expectedRevision: number, events: readonly NewEvent[]): Promise<bigint>;

  /** Adds events from another log, in their order. Nothing else may be writing. */
  async load(events: readonly PortableEvent[]): Promise<void> {
    for (const run of this.inAppends(events.map(portable))) {
      const [first] = run;
      if (first) await this.append(first.stream, first.revision - 1, run);
    }
  }

  /** The same events in order, in runs that each belong to one stream and fit one append. */
  inAppends<Event extends NewEvent & { stream?: string }>(events: readonly Event[]): Event[][] {
    const runs: Event[][] = [];
    let bytesLeft = 0;
    for (const event of events) {
      const bytes = Number.isFinite(this.longestAppendBytes) ? Buffer.byteLength(JSON.stringify(event)) : 0;
      const run = runs.at(-1);
      if (run && run[0]?.stream === event.stream && bytes <= bytesLeft) {
        run.push(event);
      } else {
        runs.push([event]);
        bytesLeft = this.longestAppendBytes;
      }
      bytesLeft -= bytes;
    }
    return runs;
  }

  /** Empty when there is no such stream. A long one is read in pages, each with a deadline of its own. */
  async readStream(stream: string, fromRevision = 0): Promise<StoredEvent[]> {
    const events: StoredEvent[] = [];
    for (;;) {
      const page = await this.readPage(stream, fromRevision + events.length, EVENTS_IN_A_PAGE);
      events.push(...page);
      if (page.length < EVENTS_IN_A_PAGE) return events;
    }
  }

  protected abstract readPage(stream: string, fromRevision: number, most: number): Promise<StoredEvent[]>;

  /**
   * Every event after a position, once and in order, in batches of 1 to `batchSize`, until `signal` aborts.
   * When it throws, follow again from the last position handled.
   */
  abstract follow(after: bigint, batchSize: number, signal: AbortSignal): AsyncIterable<StoredEvent[]>;

  /** The position of the last event. */
  abstract head(): Promise<bigint>;

  abstract close(): Promise<void>;
}
