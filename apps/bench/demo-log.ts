import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { open, serve } from '#apps/cli';
import { startPostgres } from '#apps/cli/local';
import { DEMO } from '#demo/domain';
import { startChain } from '#platform/chain';
import { Config, readSettings } from '#platform/config';
import { readCheckpoints, rebuild } from '#platform/projector';
import type { Platform } from '#platform/runtime';
import { pause, type Teardown } from '#platform/time';
import { AnswerKeeper, finishAnswers } from '#reports/server';
import { runOn, temporaryPostgres, uniqueName } from '#testing/services';
import { multiplyLog } from './multiply-log.js';

/** This many a day make a little over `WRITTEN` events in a year. */
const ADMISSIONS_PER_DAY = 7;
const WRITTEN = 100_000;
export const DAYS = 365;
/** The data are synthetic, and a kept log must open in the next run. */
const SECRET = 'the benchmarks keep nothing secret';
const NO_SUCH_DATABASE = '3D000';

const SETTINGS = readSettings({ PORT: '0', WARDLIGHT_DEMO_DAYS: String(DAYS), WARDLIGHT_DEMO_FULL: 'false' });

const storageAt = (url: string, name: string) => ({
  DATABASE_URL: url.replace(/\/\w+$/, `/${name}`),
  WARDLIGHT_SECRET: SECRET,
});
const configOf = (url: string, name: string) => new Config({ ...SETTINGS, ...storageAt(url, name) }, true);

const countOf = async ({ database }: Platform) =>
  (await database.pool.query<{ count: number }>('select count(*) from events')).rows[0]?.count ?? 0;

export async function multiply(config: Config, events: number, serviceIds = [DEMO.id]): Promise<void> {
  const platform = await open(config);
  // A twentieth of the events are not about a patient, and are not repeated.
  await multiplyLog(platform, Math.ceil(events / (0.95 * (await countOf(platform)))), serviceIds);
  const chaining = startChain(platform);
  while ((await platform.maintenance.followers()).some(({ lagSeconds }) => lagSeconds > 0)) await pause(1000);
  await chaining.close();
  await platform.close();
}

/** How a log is made from the written year, which is itself the log with no `grow`. */
interface Recipe {
  readonly name: string;
  readonly grow?: (config: Config) => Promise<void>;
}

const YEAR: Recipe = { name: `demo_${WRITTEN}` };

async function writeYear(config: Config): Promise<void> {
  await (await serve(config, { role: 'worker', demo: { admissionsPerDay: ADMISSIONS_PER_DAY } })).close();
}

/** Runs the migrations, and makes the read models and answers, that are newer than a kept log. */
async function bringUpToDate(config: Config): Promise<void> {
  const platform = await open(config);
  const [checkpoints, head] = [await readCheckpoints(platform.database.pool), await platform.log.head()];
  const outdated = platform.catalogue.projections.filter(({ name, version }) => {
    const checkpoint = checkpoints.get(name);
    return checkpoint?.version !== version || checkpoint.position < head;
  });
  if (outdated.length > 0) {
    console.error(`Rebuilding ${outdated.map(({ name }) => name).join(', ')}`);
    await rebuild(platform, outdated);
  }
  await finishAnswers(platform, new AnswerKeeper(platform.database, platform.logger));
  await platform.close();
}

/** Gives the name of a new database that holds the log. Each log is made once, and then copied. */
async function copyOfLog(url: string, { name, grow }: Recipe): Promise<string> {
  await runOn(storageAt(url, name).DATABASE_URL, 'select').catch(async (error: unknown) => {
    if ((error as { code?: string }).code !== NO_SUCH_DATABASE) throw error;
    console.error(`Writing the log ${name}`);
    const draft = grow ? await copyOfLog(url, YEAR) : uniqueName();
    if (!grow) await runOn(url, `create database ${draft}`);
    // Only the writing of the history goes without waiting for the disk.
    await runOn(url, `alter database ${draft} set synchronous_commit = off`);
    await (grow ?? writeYear)(configOf(url, draft));
    await runOn(storageAt(url, draft).DATABASE_URL, 'vacuum analyze');
    await runOn(url, `alter database ${draft} rename to ${name}`);
  });
  await bringUpToDate(configOf(url, name));
  const copy = uniqueName();
  await runOn(url, `create database ${copy} template ${name} strategy file_copy`);
  return copy;
}

/** A platform with nothing running on it. With `BENCH_DATA` its log is kept there, and later runs start from a copy. */
export async function openKeptLog(teardown: Teardown, recipe: Recipe) {
  const folder = process.env.BENCH_DATA;
  if (folder) mkdirSync(folder, { recursive: true });
  const { url } = teardown.closing(
    folder ? await startPostgres(join(folder, 'postgres'), 'bench') : await temporaryPostgres(),
  );
  const name = await copyOfLog(url, recipe);
  teardown.add(() => runOn(url, `drop database ${name} with (force)`));
  const platform = teardown.closing(await open(configOf(url, name)));
  return { platform, count: await countOf(platform), storage: storageAt(url, name) };
}

/** The log holds a year of a demo busy enough to make `events` or more. */
export async function openDemoLog(teardown: Teardown, events: number) {
  const multiplied = { name: `demo_${events}`, grow: (config: Config) => multiply(config, events) };
  const opened = await openKeptLog(teardown, events > WRITTEN ? multiplied : YEAR);
  if (opened.count < events) throw new Error(`The log has only ${opened.count} events. Raise ADMISSIONS_PER_DAY.`);
  return opened;
}
