import type { Counted } from '#kernel';
import { inTransaction, isOutage, type Connection } from '#platform/database';
import { LOG_START, LogUnavailable } from '#platform/event-log';
import { describeError } from '#platform/logging';
import { pause } from '#platform/time';
import { describeChanges } from './announcement.js';
import { advance, announce, recordFailure, type Checkpoint, type Place } from './checkpoints.js';
import type { ProjectorParts } from './parts.js';
import type { Writer } from './writers.js';

const BATCH_SIZE = 1000;
/** A transaction costs far more than an event in it, so when events come in a crowd, more are left to gather. */
const CROWD = 3;
const GATHER_MS = 25;

export interface Subscriber {
  readonly checkpoint: Checkpoint;
  readonly write: Writer;
  /** False for a reaction and an unfilled read model: if they lag, their events are no news to any list. */
  readonly isAnnounced: boolean;
}

class SubscriberFailed extends Error {
  constructor(
    readonly subscriber: Subscriber,
    cause: unknown,
  ) {
    super(`${subscriber.checkpoint.name} has stopped`, { cause });
  }
}

/** Followers that are at the same place share one read of the log, and one transaction for each batch. */
export class Subscription {
  hasLostSubscribers = false;
  private caughtUpAt = LOG_START;

  constructor(
    private readonly parts: ProjectorParts,
    private subscribers: Subscriber[],
    public place: Place,
  ) {}

  get isEmpty(): boolean {
    return this.subscribers.length === 0;
  }

  run(signal: AbortSignal): Promise<void> {
    const { database, log, catalogue } = this.parts;
    return database.withConnection(async (connection) => {
      // A commit that a crash undoes takes its checkpoint with it, and is simply done again.
      await connection.query('set synchronous_commit = off; set plan_cache_mode = force_custom_plan');
      // Otherwise a worker that froze in a batch would keep the checkpoints from the one that takes over.
      await connection.query(`set idle_in_transaction_session_timeout = '30s'`);
      const hadStopped = this.subscribers.some(({ checkpoint }) => checkpoint.failure !== null);
      if (hadStopped) this.caughtUpAt = await log.head();
      for await (const batch of log.follow(this.place.position, BATCH_SIZE, signal)) {
        const position = batch.at(-1)?.position ?? this.place.position;
        const next = { position, ordinal: this.place.ordinal + batch.length };
        await this.commit(connection, catalogue.count(batch, this.place.ordinal), next);
        if (this.isEmpty) return;
        this.place = next;
        if (batch.length > CROWD && batch.length < BATCH_SIZE / 10) await pause(GATHER_MS, signal);
      }
    });
  }

  /** A follower that throws is left behind at its checkpoint, and the others take the batch without it. */
  private async commit(connection: Connection, events: Counted[], next: Place): Promise<void> {
    while (!this.isEmpty) {
      try {
        return await inTransaction(connection, () => this.write(connection, events, next));
      } catch (error) {
        if (!(error instanceof SubscriberFailed)) throw error;
        this.parts.logger.error(error.message, error.cause, { afterOrdinal: this.place.ordinal });
        await recordFailure(connection, error.subscriber.checkpoint, describeError(error.cause).message);
        this.subscribers = this.subscribers.filter((subscriber) => subscriber !== error.subscriber);
        this.hasLostSubscribers = true;
      }
    }
  }

  private async write(connection: Connection, events: Counted[], next: Place): Promise<void> {
    const checkpoints = this.subscribers.map((subscriber) => subscriber.checkpoint);
    await advance(connection, checkpoints, this.place, next, next.position >= this.caughtUpAt);
    for (const subscriber of this.subscribers) {
      await subscriber.write(connection, events).catch((error: unknown) => {
        throw isOutage(error) || error instanceof LogUnavailable ? error : new SubscriberFailed(subscriber, error);
      });
    }
    if (this.subscribers.some(({ isAnnounced }) => isAnnounced))
      await announce(connection, this.parts.catalogue, describeChanges(events));
  }
}
