import { escapeIdentifier } from 'pg';
import { StartupError } from '#platform/config';
import { inTransaction, migrate, type Connection, type Database, type Migrations } from '#platform/database';
import { LOG_START, readAll, type EventLog } from '#platform/event-log';
import { Installation, RESTORING } from '#platform/runtime';
import type { Archive } from './archive.js';
import { plainTables, type Line } from './backup.js';
import { LogFiller } from './copy-log.js';

/** The tables that the backup's release had, so that later migrations meet its rows as they would in an upgrade. */
export async function prepareTables(database: Database, { header }: Archive, migrations: Migrations): Promise<void> {
  const { rows } = await database.pool.query<{ table: string | null }>(
    `select to_regclass('kysely_migration') as table`,
  );
  const later = rows[0]?.table
    ? await database.pool.query('select from kysely_migration where name <> all($1)', [header.migrations])
    : undefined;
  if (!later?.rowCount) {
    const then = Object.entries(migrations).filter(([name]) => header.migrations.includes(name));
    return migrate(database, Object.fromEntries(then));
  }
  // A restore that was cut short after it had loaded the rows has rightly gone on to migrate them.
  if ((await new Installation(database).get('restored from')) === header.salt) return;
  throw new StartupError(
    'A newer Wardlight than the one that made this backup has been started here. Restore into a new WARDLIGHT_DATA, or an empty database and log, so that the backup is upgraded as it loads.',
  );
}

export function refuseIfNewer({ header }: Archive, migrations: Migrations): void {
  if (header.migrations.every((name) => name in migrations)) return;
  throw new StartupError('This backup was made by a newer Wardlight. Upgrade the program; nothing was changed.');
}

interface Target {
  readonly database: Database;
  readonly log: EventLog;
  readonly logName: string;
  readonly readModels: readonly string[];
}

/** Fills an empty installation's log and plain tables, and leaves it marked as `RESTORING`. It can be run again. */
export async function loadBackup(
  archive: Archive,
  { database, log, logName, readModels }: Target,
  onProgress?: (step: string) => void,
) {
  const installation = new Installation(database);
  const isResumed = (await installation.get(RESTORING)) === archive.header.salt;
  if (!isResumed && (await log.head()) > LOG_START) {
    throw new StartupError(
      'This installation is not empty. Restore into a new WARDLIGHT_DATA, or an empty database and log.',
    );
  }
  if (isResumed && (await installation.get('restored from')) === archive.header.salt) return;
  await installation.set(RESTORING, archive.header.salt);

  const filler = new LogFiller(log, onProgress);
  await database.withConnection((connection) =>
    inTransaction(connection, async () => {
      const tables = await plainTables(connection, readModels);
      for await (const text of archive.lines()) {
        const line = JSON.parse(text) as Line;
        if ('events' in line) await filler.add(line.events);
        else if ('followers' in line) {
          await filler.finish();
          // A start before the restore has left keys and marks of its own.
          for (const table of ['keyring', 'installation', 'checkpoints', 'tallies'])
            await connection.query(`delete from ${table}`);
          await placeFollowers(connection, log, line.followers);
        } else if (tables.includes(line.table)) {
          onProgress?.(`Restoring ${line.table}`);
          await insert(connection, line);
        }
      }
      await continueSequences(connection, tables);
      await connection.query(
        `insert into installation select * from json_each_text($1) on conflict (name) do update set value = excluded.value`,
        [
          JSON.stringify({
            'event log': logName,
            [RESTORING]: archive.header.salt,
            'restored from': archive.header.salt,
          }),
        ],
      );
    }),
  );
}

async function placeFollowers(
  connection: Connection,
  log: EventLog,
  followers: Extract<Line, { followers: unknown }>['followers'],
) {
  const positions = new Map(followers.map(({ events }) => [events, LOG_START]));
  let count = 0;
  for await (const { position } of readAll(log)) if (positions.has(++count)) positions.set(count, position);
  for (const { name, version, events } of followers) {
    await connection.query('insert into checkpoints (name, version, position, ordinal) values ($1, $2, $3, $4)', [
      name,
      version,
      positions.get(events),
      events,
    ]);
  }
}

async function insert(connection: Connection, { table, rows }: Extract<Line, { table: unknown }>): Promise<void> {
  const [name, columns] = [
    escapeIdentifier(table),
    Object.keys(rows[0] ?? {})
      .map(escapeIdentifier)
      .join(),
  ];
  await connection.query(
    `insert into ${name} (${columns}) overriding system value select ${columns} from json_populate_recordset(null::${name}, $1)`,
    [JSON.stringify(rows)],
  );
}

async function continueSequences(connection: Connection, tables: string[]): Promise<void> {
  const { rows } = await connection.query<{ table: string; column: string }>(
    `select table_name as table, column_name as column from information_schema.columns
     where table_schema = 'public' and table_name = any($1) and is_identity = 'YES'`,
    [tables],
  );
  for (const { table, column } of rows) {
    // Far enough on that a ticket which the old installation left on a shared queue matches no new job.
    const next = `coalesce(max(${escapeIdentifier(column)}), 0) + 1000000`;
    await connection.query(`select setval(pg_get_serial_sequence($1, $2), ${next}) from ${escapeIdentifier(table)}`, [
      table,
      column,
    ]);
  }
}
