import { join } from 'node:path';
import { open, serve } from '#apps/cli';
import { startPostgres } from '#apps/cli/local';
import { startChain } from '#platform/chain';
import { Config, readSettings } from '#platform/config';
import type { Platform } from '#platform/runtime';
import { pause, type Teardown } from '#platform/time';
import { runOn, temporaryPostgres, uniqueName } from '#testing/services';
import { multiplyLog } from './multiply-log.js';

/** This many a day make a little over `WRITTEN` events in a year. */
const ADMISSIONS_PER_DAY = 7;
const WRITTEN = 100_000;
export const DAYS = 365;
/** The data are synthetic, and a kept log must open in the next run. */
const SECRET = 'the benchmarks keep nothing secret';
const NO_SUCH_DATABASE = '3D000';

const SETTINGS = readSettings({ PORT: '0', WARDLIGHT_DEMO_DAYS: String(DAYS) });

const storageAt = (url: string, name: string) => ({
  DATABASE_URL: url.replace(/\/\w+$/, `/${name}`),
  WARDLIGHT_SECRET: SECRET,
});
const configOf = (url: string, name: string) => new Config({ ...SETTINGS, ...storageAt(url, name) }, true);

const countOf = async ({ database }: Platform) =>
  (await database.pool.query<{ count: number }>('select count(*) from events')).rows[0]?.count ?? 0;

async function multiply(config: Config, events: number): Promise<void> {
  const platform = await open(config);
  // A twentieth of the events are not about a patient, and are not repeated.
  await multiplyLog(platform, Math.ceil(events / (0.95 * (await countOf(platform)))));
  const chaining = startChain(platform);
  while ((await platform.maintenance.followers()).some(({ lagSeconds }) => lagSeconds > 0)) await pause(1000);
  await chaining.close();
  await platform.close();
}

/** Gives the name of a new database that holds the log. Each size is made once, and then copied. */
async function copyOfLog(url: string, events: number): Promise<string> {
  const [kept, copy] = [`demo_${events}`, uniqueName()];
  const copying = () => runOn(url, `create database ${copy} template ${kept}`);
  await copying().catch(async (error: unknown) => {
    if ((error as { code?: string }).code !== NO_SUCH_DATABASE) throw error;
    console.error(`Writing a log of ${events} events`);
    const draft = events > WRITTEN ? await copyOfLog(url, WRITTEN) : uniqueName();
    if (events <= WRITTEN) await runOn(url, `create database ${draft}`);
    // Only the writing of the history goes without waiting for the disk.
    await runOn(url, `alter database ${draft} set synchronous_commit = off`);
    if (events > WRITTEN) await multiply(configOf(url, draft), events);
    else
      await (
        await serve(configOf(url, draft), { role: 'worker', demo: { admissionsPerDay: ADMISSIONS_PER_DAY } })
      ).close();
    await runOn(storageAt(url, draft).DATABASE_URL, 'vacuum analyze');
    await runOn(url, `alter database ${draft} rename to ${kept}`);
    await copying();
  });
  return copy;
}

/**
 * A platform with nothing running on it, whose log holds a year of a demo busy enough to make `events` or more. With
 * `BENCH_DATA` the log is kept in that folder, and later runs start from a copy.
 */
export async function openDemoLog(teardown: Teardown, events: number) {
  const folder = process.env.BENCH_DATA;
  const { url } = teardown.closing(
    folder ? await startPostgres(join(folder, 'postgres'), 'bench') : await temporaryPostgres(),
  );
  const name = await copyOfLog(url, Math.max(events, WRITTEN));
  teardown.add(() => runOn(url, `drop database ${name} with (force)`));

  const platform = teardown.closing(await open(configOf(url, name)));
  const count = await countOf(platform);
  if (count < events) throw new Error(`The log has only ${count} events. Raise ADMISSIONS_PER_DAY.`);
  return { platform, count, storage: storageAt(url, name) };
}
