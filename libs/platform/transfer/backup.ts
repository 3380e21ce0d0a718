import { escapeIdentifier } from 'pg';
import { plural } from '#kernel';
import type { Connection } from '#platform/database';
import { LOG_START, portable, readBetween, type PortableEvent } from '#platform/event-log';
import { readCheckpoints } from '#platform/projector';
import type { Platform } from '#platform/runtime';
import { writeArchive } from './archive.js';

/** The lines of a backup, in this order. A follower's place is a count of events, since positions do not survive. */
export type Line =
  | { events: PortableEvent[] }
  | { followers: { name: string; version: number; events: number }[] }
  | { table: string; rows: Record<string, unknown>[] };

const NOT_BACKED_UP = ['events', 'checkpoints', 'snapshots', 'kysely_migration', 'kysely_migration_lock'];

/** Every table that a rebuild would not make, with those that others refer to first. */
export async function plainTables(
  connection: Pick<Connection, 'query'>,
  readModels: readonly string[],
): Promise<string[]> {
  const { rows } = await connection.query<{ name: string }>(
    `select relname as name from pg_class t
     where relnamespace = 'public'::regnamespace and relkind in ('r', 'p') and not relispartition and relname <> all($1)
     order by exists (select from pg_constraint where conrelid = t.oid and contype = 'f'), relname`,
    [[...NOT_BACKED_UP, ...readModels]],
  );
  return rows.map(({ name }) => name);
}

/** Writes the log up to a position, and the plain tables as they were a moment later. Returns the count of events. */
export async function backUp(platform: Platform, path: string, onProgress?: (step: string) => void): Promise<number> {
  const { database, log, catalogue, config, clock } = platform;
  return database.withConnection(async (snapshot) => {
    // The position comes first, so that the snapshot holds the key and the files of every event up to it.
    const head = await log.head();
    await snapshot.query('begin isolation level repeatable read read only');
    const readModels = catalogue.projections.map(({ name }) => name);
    const followers = [...(await readCheckpoints(snapshot)).values()]
      .filter(({ name }) => !readModels.includes(name))
      .map((checkpoint) => ({ ...checkpoint, events: 0 }));
    const migrations = await snapshot.query<{ name: string }>('select name from kysely_migration order by name');
    let count = 0;

    async function* lines(): AsyncIterable<Line> {
      for await (const batch of readBetween(log, LOG_START, head, 500)) {
        for (const follower of followers)
          follower.events += batch.filter(({ position }) => position <= follower.position).length;
        count += batch.length;
        onProgress?.(`Saved ${plural(count, 'event')}`);
        yield { events: batch.map(portable) };
      }
      yield { followers: followers.map(({ name, version, events }) => ({ name, version, events })) };

      // What the snapshot knows of later events is left behind with them.
      const later: string[] = [];
      const furthest = followers.reduce((most, { position }) => (position > most ? position : most), head);
      for await (const batch of readBetween(log, head, furthest)) later.push(...batch.map(({ id }) => id));
      const conditions: Partial<Record<string, [string, unknown]>> = {
        outbox: ['event_id <> all($1)', later],
        event_chain: ['ordinal <= $1', count],
        chain_checkpoints: ['ordinal <= $1', count],
      };
      for (const table of await plainTables(snapshot, readModels)) {
        onProgress?.(`Saving ${table}`);
        yield* rowsOf(snapshot, table, conditions[table]);
      }
    }

    const about = { madeAt: clock.now(), demo: config.demo, migrations: migrations.rows.map(({ name }) => name) };
    await writeArchive(path, config.settings.WARDLIGHT_SECRET, about, asText(lines()));
    return count;
  });
}

async function* asText(lines: AsyncIterable<Line>) {
  for await (const line of lines) yield `${JSON.stringify(line)}\n`;
}

async function* rowsOf(snapshot: Connection, table: string, [condition, ...values]: [string, ...unknown[]] = ['true']) {
  await snapshot.query(
    `declare plain cursor for select to_json(t) as row from ${escapeIdentifier(table)} t where ${condition}`,
    values,
  );
  for (;;) {
    // A file's chunk is half a megabyte.
    const { rows } = await snapshot.query<{ row: Record<string, unknown> }>(
      `fetch ${table === 'file_chunks' ? 4 : 1000} from plain`,
    );
    if (rows.length === 0) break;
    yield { table, rows: rows.map(({ row }) => row) };
  }
  await snapshot.query('close plain');
}
