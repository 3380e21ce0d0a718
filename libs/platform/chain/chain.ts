import { createHmac } from 'node:crypto';
import { inTransaction, type Connection } from '#platform/database';
import { LOG_START, contentOf, readBetween, type StoredEvent } from '#platform/event-log';
import type { Logger } from '#platform/logging';
import { keepRunning, pause, type Running } from '#platform/time';
import type { Keyring } from '#platform/vault';
import type { ChainParts } from './parts.js';
import { signCheckpointIfDue } from './signed-checkpoints.js';

/** Its name among the followers' checkpoints. */
export const CHAIN = 'event_chain';
/** Batching keeps the chain off the path of a live update. */
const EXTEND_EVERY_MS = 1000;

export const NO_DIGEST: Buffer = Buffer.alloc(0);

/** Keyed, so that someone who can write to the database but lacks the secret cannot mend the chain. */
export const nextDigest = (keyring: Keyring, previous: Buffer, event: StoredEvent): Buffer =>
  createHmac('sha256', keyring.keys.chain).update(previous).update(contentOf(event)).digest();

/** Keeps the chain up with the log. It is a plain table: a rebuild would bless whatever the log now holds. */
export function startChain(parts: ChainParts & { logger: Logger }): Running {
  return keepRunning('Chaining events', parts.logger, (signal) =>
    parts.database.withConnection(async (connection) => {
      while (!signal.aborted) {
        await extendChain(parts, connection, signal);
        await signCheckpointIfDue(parts);
        await pause(EXTEND_EVERY_MS, signal);
      }
    }),
  );
}

async function extendChain({ log, keyring }: ChainParts, connection: Connection, signal: AbortSignal): Promise<void> {
  let place = await placeOf(connection);
  for await (const batch of readBetween(log, place.position, await log.head())) {
    let { ordinal, digest } = place;
    const links = batch.map((event) => {
      digest = nextDigest(keyring, digest, event);
      return {
        ordinal: ++ordinal,
        event_id: event.id,
        stream: event.stream,
        revision: event.revision,
        digest: digest.toString('hex'),
      };
    });
    const position = batch.at(-1)?.position ?? place.position;
    const isOurs = await inTransaction(connection, async () => {
      const moved = await connection.query(
        'update checkpoints set position = $1, ordinal = $2 where name = $3 and position = $4',
        [position, ordinal, CHAIN, place.position],
      );
      if (moved.rowCount === 0) return false;
      await connection.query(
        `insert into event_chain select ordinal, event_id, stream, revision, decode(digest, 'hex')
         from json_to_recordset($1) as r (ordinal bigint, event_id uuid, stream text, revision int, digest text)`,
        [JSON.stringify(links)],
      );
      return true;
    });
    // Another worker got there first.
    if (!isOurs || signal.aborted) return;
    place = { position, ordinal, digest };
  }
}

async function placeOf(connection: Connection) {
  const { rows } = await connection.query<{ position: number; ordinal: number; digest: Buffer | null }>(
    'select c.position, c.ordinal, digest from checkpoints c left join event_chain using (ordinal) where name = $1',
    [CHAIN],
  );
  const [row] = rows;
  return { position: BigInt(row?.position ?? LOG_START), ordinal: row?.ordinal ?? 0, digest: row?.digest ?? NO_DIGEST };
}
