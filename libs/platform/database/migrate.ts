import { Kysely, Migrator, PostgresDialect, sql, type Migration } from 'kysely';
import pg from 'pg';
import { StartupError } from '#platform/config';
import type { Database } from './database.js';

/** Migrations are plain SQL, so that a checksum of their text covers all that they do. */
export type Migrations = Record<string, Migration & { readonly statements: string }>;

export const runSql = (statements: string): Migrations[string] => ({
  statements,
  async up(db) {
    await sql.raw(statements).execute(db);
  },
});

/** Runs what is new, in order of name and in one transaction. Kysely holds a lock, so processes may start together. */
export async function migrate(database: Pick<Database, 'url'>, migrations: Migrations): Promise<void> {
  // Not the shared pool, whose time limit would cut a long migration short.
  const pool = new pg.Pool({ connectionString: database.url, max: 1 });
  const db = new Kysely<unknown>({ dialect: new PostgresDialect({ pool }) });
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(migrations) },
    migrationTableSchema: 'public',
    // Kysely would judge the order by when each ran, and refuse a database whose clock was once wrong.
    allowUnorderedMigrations: true,
  })
    .migrateToLatest()
    .finally(() => db.destroy());

  if (!error) return;
  const { message } = error as Error;
  throw new StartupError(
    message.includes('is missing')
      ? 'This database was written by a newer Wardlight. Upgrade the program; nothing was changed.'
      : `The database could not be upgraded, and was left as it was: ${message}`,
  );
}
