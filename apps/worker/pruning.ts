import { daysBefore } from '#kernel';
import type { Platform } from '#platform/runtime';

const ROWS_AT_ONCE = 5000;

/** Rows that have done their work: the table, when one is old, and the days that it is kept. */
const SPENT: [table: string, isSpentBefore: string, days: number][] = [
  ['outbox', 'finished_at < $1 and failure is null', 30],
  ['outbox', 'finished_at < $1', 365],
  // While its row stays a message is never sent twice, and a job that was given up can be tried again for a year.
  ['messages', `queued_at < $1 and status <> 'waiting'`, 400],
  ['notifications', 'at < $1', 400],
  ['sessions', 'expires_at < $1', 400],
];

export async function prune({ database, files, accessRecord, clock }: Platform): Promise<void> {
  await files.deleteExpired(clock.now());
  await accessRecord.prepareNextYear();
  for (const [table, isSpent, days] of SPENT) {
    const some = `delete from ${table} where id in (select id from ${table} where ${isSpent} limit ${ROWS_AT_ONCE})`;
    while ((await database.pool.query(some, [daysBefore(clock.now(), days)])).rowCount === ROWS_AT_ONCE);
  }
}
