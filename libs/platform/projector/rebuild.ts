import { DatabaseError, escapeIdentifier } from 'pg';
import type { Projection } from '#kernel';
import { inTransaction, type Connection } from '#platform/database';
import { LOG_START } from '#platform/event-log';
import { inParallel, pause } from '#platform/time';
import { announce, type Place } from './checkpoints.js';
import type { ProjectorParts } from './parts.js';
import { writerFor } from './writers.js';

const SHADOW = 'rebuild';
const BATCH_SIZE = 5000;
/** A lock that was not available, and a deadlock with the projector over the checkpoints. */
const GAVE_WAY = ['55P03', '40P01'];
const SWAP_TRIES = 300;

export interface RebuildOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (eventsFolded: number) => void;
}

/** Folds the whole log into shadow tables while the old ones serve, then swaps them in. Returns the event count. */
export const rebuild = (parts: ProjectorParts, projections: readonly Projection[], options?: RebuildOptions) =>
  parts.database.exclusively('rebuild', (connection) => rebuildHoldingLock(parts, connection, projections, options));

/** The same, on a connection that already holds the lock. */
export async function rebuildHoldingLock(
  parts: ProjectorParts,
  connection: Connection,
  projections: readonly Projection[],
  { signal = new AbortController().signal, onProgress }: RebuildOptions = {},
): Promise<number> {
  const { database, log, catalogue } = parts;
  const names = projections.map(({ name }) => name);
  const writers = projections.map((projection) => writerFor(projection, SHADOW, parts));

  async function catchUp(connections: readonly Connection[], from: Place): Promise<Place> {
    const head = await log.head();
    if (from.position >= head) return from;
    let place = from;
    for await (const batch of readAhead(log.follow(from.position, BATCH_SIZE, signal), head)) {
      const events = catalogue.count(batch, place.ordinal);
      await shareOut(writers, connections, (write, each) => write(each, events));
      place = { position: batch.at(-1)?.position ?? head, ordinal: place.ordinal + batch.length };
      onProgress?.(place.ordinal);
    }
    signal.throwIfAborted();
    return place;
  }

  async function swap(from: Place): Promise<Place> {
    // With the checkpoints locked the projector waits, so the new tables cannot end up behind the old ones.
    await connection.query('select from checkpoints where name = any($1) for update', [names]);
    const place = await catchUp([connection], from);
    // Shorter than Postgres's deadlock check, so that it is the swap that gives way and never a reader.
    await connection.query(`set local lock_timeout = '200ms'`);
    for (const name of names.map(escapeIdentifier)) {
      await connection.query(`drop table public.${name}; alter table ${SHADOW}.${name} set schema public`);
    }
    await connection.query(
      `update checkpoints c set position = $1, ordinal = $2, version = p.version, generation = generation + 1, failure = null
       from unnest($3::text[], $4::int[]) as p (name, version) where c.name = p.name`,
      [place.position, place.ordinal, names, projections.map(({ version }) => version)],
    );
    await connection.query('notify rebuilt');
    await announce(connection, catalogue, null);
    return place;
  }

  const finishing = await createShadows(connection, names);
  // With two connections, Postgres writes one table's rows while another's are being folded.
  let place = await database.withConnection(async (second) => {
    const both = [connection, second];
    for (const each of both) await each.query('set synchronous_commit = off');
    const reached = await catchUp(both, { position: LOG_START, ordinal: 0 });
    await shareOut(finishing, both, (statement, each) => each.query(statement));
    return reached;
  });

  for (let tries = 1; ; tries++) {
    place = await catchUp([connection], place);
    try {
      return (await inTransaction(connection, () => swap(place))).ordinal;
    } catch (error) {
      if (!(error instanceof DatabaseError && GAVE_WAY.includes(error.code ?? '')) || tries === SWAP_TRIES) throw error;
      await pause(500, signal);
    }
  }
}

/** Does `work` for each item, on whichever connection is free. */
async function shareOut<Item>(
  items: readonly Item[],
  connections: readonly Connection[],
  work: (item: Item, connection: Connection) => Promise<unknown>,
): Promise<void> {
  const free = [...connections];
  await inParallel(items, connections.length, async (item) => {
    const connection = free.pop();
    if (!connection) throw new TypeError('More work was started than there are connections.');
    await work(item, connection);
    free.push(connection);
  });
}

/** Makes empty copies with only the unique indexes, which folding needs. Returns the statements that finish them. */
async function createShadows(connection: Connection, names: string[]): Promise<string[]> {
  const { rows } = await connection.query<{ indexdef: string }>(
    `select indexdef from pg_indexes where schemaname = 'public' and tablename = any($1)`,
    [names],
  );
  const indexes = rows.map(({ indexdef }) => indexdef.replace(' ON public.', ` ON ${SHADOW}.`));
  const isUnique = (index: string) => index.startsWith('CREATE UNIQUE');
  const tables = names.map(escapeIdentifier);

  await connection.query(
    [
      `drop schema if exists ${SHADOW} cascade`,
      `create schema ${SHADOW}`,
      ...tables.map(
        (table) => `create table ${SHADOW}.${table} (like public.${table} including all excluding indexes)`,
      ),
      ...indexes.filter(isUnique),
    ].join(';'),
  );
  return [...indexes.filter((index) => !isUnique(index)), ...tables.map((table) => `analyze ${SHADOW}.${table}`)];
}

/** Yields batches up to `head`, fetching each while the one before is being written. */
async function* readAhead<Batch extends { position: bigint }[]>(batches: AsyncIterable<Batch>, head: bigint) {
  const iterator = batches[Symbol.asyncIterator]();
  try {
    let next = iterator.next();
    for (let current = await next; !current.done; current = await next) {
      const isLast = (current.value.at(-1)?.position ?? head) >= head;
      // Its failure is met by the await above; until then it must not count as unhandled.
      if (!isLast) (next = iterator.next()).catch(() => undefined);
      yield current.value;
      if (isLast) return;
    }
  } finally {
    await iterator.return?.();
  }
}
