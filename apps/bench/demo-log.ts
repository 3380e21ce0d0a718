import { randomBytes } from 'node:crypto';
import { open, serve } from '#apps/cli';
import { Config, readSettings } from '#platform/config';
import type { Teardown } from '#platform/time';
import { newDatabase, runOn, temporaryPostgres } from '#testing/services';

/** A little under what one of the demo's stays records. */
export const EVENTS_PER_STAY = 31;

/** A platform with nothing running on it, whose log holds `days` of a demo busy enough to make `events` or more. */
export async function openDemoLog(teardown: Teardown, events: number, days = 365) {
  const postgres = teardown.closing(await temporaryPostgres());
  const storage = { DATABASE_URL: await newDatabase(postgres.url), WARDLIGHT_SECRET: randomBytes(32).toString('hex') };
  const settings = readSettings({ PORT: '0', WARDLIGHT_DEMO_DAYS: String(days) });

  console.error(`Writing ${events} events through the demo's decisions`);
  const config = new Config({ ...settings, ...storage }, true);
  const demo = { admissionsPerDay: Math.ceil(events / EVENTS_PER_STAY / days) };
  // Only the writing of the history goes without waiting for the disk.
  await runOn(postgres.url, 'alter role current_user set synchronous_commit = off');
  await (await serve(config, { role: 'worker', demo })).close();
  await runOn(postgres.url, 'alter role current_user reset synchronous_commit');

  const platform = teardown.closing(await open(config));
  const { rows } = await platform.database.pool.query<{ count: number }>('select count(*) from events');
  const count = rows[0]?.count ?? 0;
  if (count < events) throw new Error(`The demo made only ${count} events. Lower EVENTS_PER_STAY.`);
  await platform.database.withConnection((connection) => connection.query('vacuum analyze'));
  return { platform, count, storage };
}
