import { randomBytes } from 'node:crypto';
import { open, serve } from '#apps/cli';
import { Config, readSettings } from '#platform/config';
import type { Teardown } from '#platform/time';
import { newDatabase, temporaryPostgres } from '#testing/services';

/** A little under what one of the demo's stays records. */
const EVENTS_PER_STAY = 14;
const DAYS = 365;

/** A platform with nothing running on it, whose log holds a year of a demo busy enough to make `events` or more. */
export async function openDemoLog(teardown: Teardown, events: number) {
  const postgres = teardown.closing(await temporaryPostgres());
  const storage = { DATABASE_URL: await newDatabase(postgres.url), WARDLIGHT_SECRET: randomBytes(32).toString('hex') };
  const settings = readSettings({ PORT: '0', WARDLIGHT_DEMO_DAYS: String(DAYS) });

  console.error(`Writing ${events} events through the demo's decisions`);
  // Only the writing of the history goes without waiting for the disk.
  const hurried = `${storage.DATABASE_URL}?options=${encodeURIComponent('-c synchronous_commit=off -c timezone=UTC')}`;
  const demo = { admissionsPerDay: Math.ceil(events / EVENTS_PER_STAY / DAYS) };
  await (
    await serve(new Config({ ...settings, ...storage, DATABASE_URL: hurried }, true), { role: 'worker', demo })
  ).close();

  const platform = teardown.closing(await open(new Config({ ...settings, ...storage }, true)));
  const { rows } = await platform.database.pool.query<{ count: number }>('select count(*) from events');
  const count = rows[0]?.count ?? 0;
  if (count < events) throw new Error(`The demo made only ${count} events. Lower EVENTS_PER_STAY.`);
  await platform.database.withConnection((connection) => connection.query('vacuum analyze'));
  return { platform, count };
}
