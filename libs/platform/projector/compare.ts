import { escapeIdentifier } from 'pg';
import { formatNumber, plural } from '#kernel';
import type { Connection } from '#platform/database';
import { LOG_START, readBetween } from '#platform/event-log';
import { describeError } from '#platform/logging';
import { readCheckpoints } from './checkpoints.js';
import type { ProjectorParts } from './parts.js';
import { writerFor } from './writers.js';

/**
 * Folds the log afresh, as far as each read model had got at one instant, and says how any of them differs. Nothing is
 * changed, and Wardlight may be running.
 */
export function compareWithFreshFold(parts: ProjectorParts, onProgress?: (events: number) => void): Promise<string[]> {
  const { database, log, catalogue } = parts;
  return database.exclusively('rebuild', async (connection) => {
    // The connection ends without a commit, which takes the fresh tables with it.
    await connection.query(
      `set temp_buffers = '128MB'; set plan_cache_mode = force_custom_plan; begin isolation level repeatable read`,
    );
    const checkpoints = await readCheckpoints(connection);
    const folds = [];
    for (const projection of catalogue.projections) {
      const { position = LOG_START, version } = checkpoints.get(projection.name) ?? {};
      if (version !== projection.version) continue;
      const table = escapeIdentifier(projection.name);
      await connection.query(`create temporary table ${table} (like public.${table})`);
      if (projection.kind === 'records')
        await connection.query(`create index on pg_temp.${table} (id) where replaced_ordinal is null`);
      folds.push({ name: projection.name, position, write: writerFor(projection, 'pg_temp', parts) });
    }

    let ordinal = 0;
    const furthest = folds.reduce((most, { position }) => (position > most ? position : most), LOG_START);
    const head = await log.head();
    for await (const batch of readBetween(log, LOG_START, furthest < head ? furthest : head)) {
      const events = catalogue.count(batch, ordinal);
      for (const { name, position, write } of folds) {
        const end = batch.findIndex((event) => event.position > position);
        try {
          await write(connection, end < 0 ? events : events.slice(0, end));
        } catch (error) {
          return [`${name} cannot be folded after event ${formatNumber(ordinal)}: ${describeError(error).message}`];
        }
      }
      ordinal += batch.length;
      onProgress?.(ordinal);
    }

    const faults: string[] = [];
    for (const { name } of folds) faults.push(...(await differencesIn(connection, name)));
    return faults;
  });
}

async function differencesIn(connection: Connection, name: string): Promise<string[]> {
  const rowsIn = (schema: string, sign: number) =>
    `select ordinal, md5(t::text) as content, ${sign} as sign from ${schema}.${escapeIdentifier(name)} t`;
  const { rows } = await connection.query<{ count: number; first: number }>(
    `select count(distinct ordinal) as count, min(ordinal) as first from (
       select ordinal from (${rowsIn('public', 1)} union all ${rowsIn('pg_temp', -1)}) both_folds
       group by ordinal, content having sum(sign) <> 0) differences
     having count(*) > 0`,
  );
  return rows.map(
    ({ count, first }) =>
      `The read model ${name} differs from the log for ${plural(count, 'event')}, first event ${formatNumber(first)}. Rebuild it once the log is known to be whole.`,
  );
}
