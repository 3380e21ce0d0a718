import type { Projection, Reaction } from '#kernel';
import type { Catalogue } from '#platform/catalogue';
import { channelSql, type Connection, type Database } from '#platform/database';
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

/** The version of a read model that is new to an installation, and so lacks the past until it has been rebuilt. */
export const UNFILLED = 0;

/** Whether a read model's table was made by another release, or has yet to be filled. */
export const isOutdated = (follower: Projection | Reaction, checkpoint: Checkpoint | undefined) =>
  follower.kind !== 'reaction' && follower.version !== checkpoint?.version;

export const outdatedAmong = (projections: readonly Projection[], checkpoints: Map<string, Checkpoint>) =>
  projections.filter((projection) => isOutdated(projection, checkpoints.get(projection.name)));

/**
 * Gives each new follower a checkpoint. A reaction starts at the log's end, and each named in `fromStart` at its start.
 * A read model joins the others where they are, as `UNFILLED`. Every process does this before it takes a command, so no
 * event is recorded that a reaction would then start after.
 */
export async function registerFollowers(
  database: Database,
  log: EventLog,
  catalogue: Catalogue,
  ...fromStart: string[]
): Promise<void> {
  const head = await log.head();
  const checkpoints = await readCheckpoints(database.pool);
  const start: Place = { position: LOG_START, ordinal: 0 };
  const furthest = catalogue.projections
    .map(({ name }): Place => checkpoints.get(name) ?? start)
    .reduce((most, place) => (place.position > most.position ? place : most), start);
  const row = (name: string, version: number, { position, ordinal }: Place) => ({
    name,
    version,
    position: position.toString(),
    ordinal,
  });
  const rows = [
    ...catalogue.projections.map(({ name, version }) => row(name, furthest === start ? version : UNFILLED, furthest)),
    // A reaction is not told ordinals, so its own count may start anywhere.
    ...catalogue.reactions.map(({ name }) => row(name, 1, { position: head, ordinal: 0 })),
    ...fromStart.map((name) => row(name, 1, start)),
  ];
  await database.pool.query(
    `insert into checkpoints (name, version, position, ordinal)
     select * from json_to_recordset($1) as r (name text, version int, position bigint, ordinal bigint)
     on conflict do nothing`,
    [JSON.stringify(rows)],
  );
}

/** Someone else moved a checkpoint: a rebuild, or a projector that took over. */
export class CheckpointMoved extends Error {
  override name = 'CheckpointMoved';
}

/**
 * Moves checkpoints that are all at `from`, or throws. It locks their rows until the transaction ends. A follower that
 * had stopped counts as working again only once it `hasCaughtUp`, because every reader would wait for it from then on.
 */
export async function advance(
  connection: Connection,
  checkpoints: Checkpoint[],
  from: Place,
  to: Place,
  hasCaughtUp = true,
) {
  const { rowCount } = await connection.query(
    `update checkpoints set position = $1, ordinal = $2, failure = case when failure is not null then $5 end
     where position = $3 and name || '#' || generation = any($4)`,
    [
      to.position,
      to.ordinal,
      from.position,
      checkpoints.map(({ name, generation }) => `${name}#${generation}`),
      hasCaughtUp ? null : 'It is catching up after a fault',
    ],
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
export async function announce(connection: Connection, catalogue: Catalogue, parts: string[] | null): Promise<void> {
  if (parts && parts.length > 1) {
    const earlier = parts.slice(0, -1).map((changes) => `{"position":"0","changes":${changes}}`);
    await connection.query(`select pg_notify(${channelSql('projected')}, part) from unnest($1::text[]) as part`, [
      earlier,
    ]);
  }
  await connection.query(
    `select pg_notify(${channelSql('projected')}, json_strip_nulls(json_build_object(
       'position', coalesce(min(position), 0)::text, 'changes', $1::json))::text)
     from checkpoints where failure is null and version <> ${UNFILLED} and name = any($2)`,
    [parts?.at(-1) ?? null, catalogue.projections.map(({ name }) => name)],
  );
}
