import { existsSync, readFileSync } from 'node:fs';
import { startWorker } from '#apps/worker';
import { catalogueFor } from '#areas';
import { migrations } from '#migrations';
import { checkChain } from '#platform/chain';
import { Config, StartupError, readSettings } from '#platform/config';
import { Database, Signals } from '#platform/database';
import { Logger } from '#platform/logging';
import { RESTORING, logNameOf, openLog, whileNothingServes, type Platform } from '#platform/runtime';
import { Teardown, pause } from '#platform/time';
import { loadBackup, openArchive, prepareTables, refuseIfNewer } from '#platform/transfer';
import { ProgressLine } from '../progress-line.js';
import { open } from '../serve.js';
import { openStorage } from '../storage.js';
import { secretFileOf } from './backup.js';

export async function restore(path: string): Promise<void> {
  if (!existsSync(path)) throw new StartupError(`There is no file ${path}.`);
  const settings = readSettings(process.env);
  const secretFile = secretFileOf(path);
  const secret =
    settings.WARDLIGHT_SECRET ?? (existsSync(secretFile) ? readFileSync(secretFile, 'utf8').trim() : undefined);
  if (!secret)
    throw new StartupError(
      `Set WARDLIGHT_SECRET to the secret that the backup was made under, or put it in ${secretFile}.`,
    );
  const archive = await openArchive(path, secret);
  refuseIfNewer(archive, migrations);

  const { demo, madeAt } = archive.header;
  const [teardown, progress, logger] = [new Teardown(), new ProgressLine(), new Logger('error')];
  const show = (step: string) => progress.show(step);
  try {
    // A data folder keeps the secret for later starts. With any other database, the operator must.
    const given = settings.DATABASE_URL ? { ...settings, WARDLIGHT_SECRET: secret } : settings;
    const storage = teardown.closing(await openStorage(given, { demo, share: false }));
    // A queue of its own, since the installation that was backed up may have left tickets on Redis.
    const config = new Config(
      { ...storage.config.settings, WARDLIGHT_SECRET: secret, REDIS_URL: undefined },
      demo,
      true,
    );
    const database = teardown.closing(await Database.connect(config.settings.DATABASE_URL, logger));

    const outcome = await whileNothingServes(database, async () => {
      await prepareTables(database, archive, migrations);
      const log = teardown.closing(
        await openLog(config.settings, database, teardown.closing(new Signals(database, logger))),
      );
      const readModels = catalogueFor(config).projections.map(({ name }) => name);
      await loadBackup(archive, { database, log, logName: logNameOf(config.settings), readModels }, show);
      await storage.keepSecret?.(secret);

      const platform = teardown.closing(await open(config, logger));
      const { fault } = await checkChain(platform);
      const rebuilt = await platform.maintenance.rebuild([], show);
      await runWhatWasDue(platform, show);
      await platform.installation.remove(RESTORING);
      return fault ? `${rebuilt}\nThe log had been altered before it was backed up. ${fault}` : rebuilt;
    });
    progress.clear();
    console.log(`Restored the backup of ${madeAt}. ${outcome}`);
    if (settings.DATABASE_URL && !settings.WARDLIGHT_SECRET)
      console.log(`Set WARDLIGHT_SECRET to the secret in ${secretFile}.`);
    console.log(`Run "wardlight start${demo ? ' --demo' : ''}".`);
  } finally {
    await teardown.run();
  }
}

/** The old installation may have sent the messages of these jobs already, so they run now, while messages are held back. */
async function runWhatWasDue(platform: Platform, show: (step: string) => void): Promise<void> {
  const worker = await startWorker(platform);
  try {
    for (let quietChecks = 0; quietChecks < 2; await pause(300)) {
      const isBehind = (await platform.maintenance.followers()).some(
        ({ lagSeconds, failure }) => lagSeconds > 0 && !failure,
      );
      const { rows } = await platform.database.pool.query<{ due: number }>(
        'select count(*) as due from outbox where finished_at is null and due_at <= $1',
        [platform.clock.now()],
      );
      show(`Running the jobs that were due: ${rows[0]?.due} left`);
      quietChecks = isBehind || rows[0]?.due ? 0 : quietChecks + 1;
    }
  } finally {
    await worker.close();
  }
  await platform.database.pool.query(
    `update messages set status = 'failed', failure = 'It was held back by a restore.', content = null where status = 'waiting'`,
  );
}
