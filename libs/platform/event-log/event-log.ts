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

/** The revision of a stream that has no events. */
export const NO_STREAM = -1;
/** The position before every event. */
export const LOG_START = 0n;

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

/** Only what both EventStoreDB and Postgres can promise. */
export abstract class EventLog {
  /**
   * Appends all of `events` or none, and returns the position of the last. Throws `WrongRevision` unless the stream
   * is at `expectedRevision`, or already holds these same ids straight after it.
   */
  abstract append(stream: string, expectedRevision: number, events: readonly NewEvent[]): Promise<bigint>;

  /** Empty when there is no such stream. */
  abstract readStream(stream: string): Promise<StoredEvent[]>;

  /**
   * Every event after a position, once and in order, in batches of 1 to `batchSize`, until `signal` aborts.
   * When it throws, follow again from the last position handled.
   */
  abstract follow(after: bigint, batchSize: number, signal: AbortSignal): AsyncIterable<StoredEvent[]>;

  /** The position of the last event. */
  abstract head(): Promise<bigint>;

  abstract close(): Promise<void>;
}
