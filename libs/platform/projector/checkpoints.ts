import type { Catalogue } from '#platform/catalogue';
import type { Connection, Database } from '#platform/database';
import { LOG_START, type EventLog } from '#platform/event-log';

/** How far along the log a follower is. */
export interface Place {
  readonly position: bigint;
  readonly ordinal: number;
}

export interface Checkpoint extends Place {
  readonly name: string;
  readonly version: number;
  /** Rises with each rebuild, so that a projector that began before it cannot write after it. */
  readonly generation: number;
  /** Why the follower has stopped. */
  readonly failure: string | null;
}

export async function readCheckpoints(connection: Pick<Connection, 'query'>): Promise<Map<string, Checkpoint>> {
  const { rows } = await connection.query<Omit<Checkpoint, 'position'> & { position: number }>(
    'select name, version, position, ordinal, generation, failure from checkpoints',
  );
  return new Map(rows.map((row) => [row.name, { ...row, position: BigInt(row.position) }]));
}

/**
 * Gives each new follower a checkpoint: a projection, and each named in `fromStart`, at the log's start; a reaction at its end. Every process does
 * this before it takes a command, so no event is recorded that a reaction would then start after.
 */
export async function registerFollowers(
  database: Database,
  log: EventLog,
  catalogue: Catalogue,
  ...fromStart: string[]
): Promise<void> {
  const head = await log.head();
  // A reaction is not told ordinals, so its own count may start anywhere.
  const rows = catalogue.followers.map((follower) =>
    follower.kind === 'reaction'
      ? { name: follower.name, version: 1, position: head.toString() }
      : { name: follower.name, version: follower.version, position: LOG_START.toString() },
  );
  await database.pool.query(
    `insert into checkpoints (name, version, position, ordinal)
     select name, version, position, 0 from json_to_recordset($1) as r (name text, version int, position bigint)
     on conflict do nothing`,
    [JSON.stringify([...rows, ...fromStart.map((name) => ({ name, version: 1, position: LOG_START.toString() }))])],
  );
}

/** Someone else moved a checkpoint: a rebuild, or a projector that took over. */
export class CheckpointMoved extends Error {
  override name = 'CheckpointMoved';
}

/** Moves checkpoints that are all at `from`, or throws. It locks their rows until the transaction ends. */
export async function advance(connection: Connection, checkpoints: Checkpoint[], from: Place, to: Place) {
  const { rowCount } = await connection.query(
    `update checkpoints set position = $1, ordinal = $2, failure = null
     where position = $3 and name || '#' || generation = any($4)`,
    [to.position, to.ordinal, from.position, checkpoints.map(({ name, generation }) => `${name}#${generation}`)],
  );
  if (rowCount !== checkpoints.length) throw new CheckpointMoved('The checkpoints are not where they were left');
}

export async function recordFailure(connection: Connection, checkpoint: Checkpoint, failure: string): Promise<void> {
  await connection.query('update checkpoints set failure = $1 where name = $2 and generation = $3', [
    failure,
    checkpoint.name,
    checkpoint.generation,
  ]);
}

/** Sends an `Announcement` when the transaction commits. */
export async function announce(connection: Connection, catalogue: Catalogue, changes: string | null): Promise<void> {
  await connection.query(
    `select pg_notify('projected', json_strip_nulls(json_build_object(
       'position', coalesce(min(position), 0)::text, 'changes', $1::json))::text)
     from checkpoints where failure is null and name = any($2)`,
    [changes, catalogue.projections.map(({ name }) => name)],
  );
}
