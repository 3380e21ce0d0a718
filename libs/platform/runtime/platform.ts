import { AccessRecord } from '#platform/access-record';
import type { Catalogue } from '#platform/catalogue';
import { StartupError, type Config } from '#platform/config';
import { Database, Signals, migrate, type Migrations } from '#platform/database';
import { EventStoreLog, PostgresLog, type EventLog } from '#platform/event-log';
import { FileStore } from '#platform/files';
import { Health } from '#platform/health';
import type { Logger } from '#platform/logging';
import { Progress, ReadModels, readCheckpoints, registerFollowers } from '#platform/projector';
import { Streams } from '#platform/streams';
import { Clock, Teardown } from '#platform/time';
import { Keyring, Vault } from '#platform/vault';
import { Installation } from './installation.js';

export type Platform = Awaited<ReturnType<typeof openPlatform>>;

/** Connects to storage, brings it up to date, and builds the services that every role and command shares. */
export async function openPlatform(config: Config, catalogue: Catalogue, migrations: Migrations, logger: Logger) {
  const { DATABASE_URL, EVENTSTORE_URL, EVENTSTORE_PREFIX, WARDLIGHT_SECRET } = config.settings;
  const teardown = new Teardown();

  return teardown.onFailure(async () => {
    const database = teardown.closing(await Database.connect(DATABASE_URL, logger));
    await migrate(database, migrations);
    const signals = teardown.closing(new Signals(database, logger));
    const log: EventLog = teardown.closing(
      EVENTSTORE_URL
        ? await EventStoreLog.connect({ url: EVENTSTORE_URL, prefix: EVENTSTORE_PREFIX })
        : new PostgresLog(database, signals),
    );
    const installation = new Installation(database);
    await refuseMismatch(installation, config, database, log);
    const keyring = await Keyring.open(database, WARDLIGHT_SECRET);
    await registerFollowers(database, log, catalogue);

    const clock = new Clock();
    const vault = new Vault(database, keyring);
    const progress = teardown.closing(new Progress(database, log, catalogue, signals, logger));
    return {
      ...{ config, catalogue, logger, clock, database, signals, log, installation, keyring, vault, progress },
      streams: new Streams(log, vault),
      readModels: new ReadModels(database, vault),
      files: new FileStore(database, keyring),
      accessRecord: new AccessRecord(database, clock),
      health: new Health(database, log, progress),
      close: () => teardown.run(),
    };
  });
}

/** Stops a start that would mix demo and real data, or pair read models with a log that they were not made from. */
async function refuseMismatch(installation: Installation, config: Config, database: Database, log: EventLog) {
  const wasDemo = (await installation.settle('demo', String(config.demo))) === 'true';
  if (wasDemo !== config.demo) {
    throw new StartupError(
      wasDemo
        ? 'This data belongs to the demo. Add --demo, or choose another WARDLIGHT_DATA or DATABASE_URL.'
        : 'This data belongs to a real installation. Drop --demo, or choose another WARDLIGHT_DATA or DATABASE_URL.',
    );
  }

  const { EVENTSTORE_URL, EVENTSTORE_PREFIX } = config.settings;
  const logName = EVENTSTORE_URL ? `EventStoreDB, under the prefix ${EVENTSTORE_PREFIX}` : 'Postgres';
  const usual = await installation.settle('event log', logName);
  if (usual !== logName) {
    throw new StartupError(`This installation keeps its events in ${usual}. Correct the EVENTSTORE_ settings.`);
  }

  const checkpoints = [...(await readCheckpoints(database.pool)).values()];
  const head = await log.head();
  if (checkpoints.some(({ position }) => position > head)) {
    throw new StartupError('The event log holds less than the read models have seen. Is it the right log, and whole?');
  }
}
