import { LOG_START, type EventLog, type StoredEvent } from './event-log.js';

const BATCH_SIZE = 2000;

/** The events after one position and up to another, in batches. Unlike `follow`, it ends. */
export async function* readBetween(log: EventLog, after: bigint, upTo: bigint, batchSize = BATCH_SIZE) {
  if (upTo <= after) return;
  for await (const batch of log.follow(after, batchSize, new AbortController().signal)) {
    const wanted = batch.filter(({ position }) => position <= upTo);
    if (wanted.length > 0) yield wanted;
    if ((batch.at(-1)?.position ?? upTo) >= upTo) return;
  }
}

/** The whole log as it is now, one event at a time. */
export async function* readAll(log: EventLog): AsyncGenerator<StoredEvent, undefined> {
  for await (const batch of readBetween(log, LOG_START, await log.head())) yield* batch;
}

/** All that is stored of an event but its position, which differs from one copy of a log to another. */
export const contentOf = ({ id, stream, revision, type, data, metadata }: Omit<StoredEvent, 'position'>) =>
  JSON.stringify([id, stream, revision, type, data, metadata]);
