import { AccessRecord } from '#platform/access-record';
import type { Catalogue } from '#platform/catalogue';
import { CHAIN } from '#platform/chain';
import { StartupError, type Config, type Settings } from '#platform/config';
import { Database, Signals, migrate, type Migrations } from '#platform/database';
import { PostgresLog, connectEventStore, type EventLog } from '#platform/event-log';
import { FileStore } from '#platform/files';
import { Health } from '#platform/health';
import { Outbox } from '#platform/jobs';
import type { Logger } from '#platform/logging';
import { Maintenance } from '#platform/maintenance';
import { Metrics } from '#platform/metrics';
import { Progress, ReadModels, readCheckpoints, registerFollowers } from '#platform/projector';
import { Streams } from '#platform/streams';
import { Clock, Teardown } from '#platform/time';
import { Keyring, Vault } from '#platform/vault';
import { Installation, RESTORING } from './installation.js';

export type Platform = Awaited<ReturnType<typeof openPlatform>>;

export interface PlatformOptions {
  readonly mayBeDamaged?: boolean;
  /** For a test that must start at another time than now. */
  readonly clock?: Clock;
}

type LogSettings = Pick<Settings, 'EVENTSTORE_URL' | 'EVENTSTORE_PREFIX'>;

export const logNameOf = ({ EVENTSTORE_URL, EVENTSTORE_PREFIX }: LogSettings) =>
  EVENTSTORE_URL ? `EventStoreDB, under the prefix ${EVENTSTORE_PREFIX}` : 'Postgres';

export async function openLog(
  { EVENTSTORE_URL: url, EVENTSTORE_PREFIX: prefix }: LogSettings,
  database: Database,
  signals: Signals,
): Promise<EventLog> {
  return url ? await connectEventStore({ url, prefix }) : new PostgresLog(database, signals);
}

/**
 * Connects to storage, brings it up to date, and builds the services that every role and command shares. A log that has
 * lost its end is refused, unless it `mayBeDamaged`.
 */
export async function openPlatform(
  config: Config,
  catalogue: Catalogue,
  migrations: Migrations,
  logger: Logger,
  { mayBeDamaged = false, clock = new Clock() }: PlatformOptions = {},
) {
  const { DATABASE_URL, WARDLIGHT_SECRET } = config.settings;
  const teardown = new Teardown();

  return teardown.onFailure(async () => {
    const database = teardown.closing(await Database.connect(DATABASE_URL, logger));
    await migrate(database, migrations);
    const signals = teardown.closing(new Signals(database, logger));
    const log = teardown.closing(await openLog(config.settings, database, signals));
    const installation = new Installation(database);
    await refuseMismatch(installation, config);
    if (!mayBeDamaged) await refuseShortLog(database, log);
    const keyring = await Keyring.open(database, WARDLIGHT_SECRET);
    await registerFollowers(database, log, catalogue, CHAIN);

    const vault = new Vault(database, keyring, signals);
    const checkpoints = await readCheckpoints(database.pool);
    const progress = teardown.closing(new Progress(database, log, catalogue, signals, logger, checkpoints));
    const readModels = new ReadModels(database, vault, progress, clock);
    const maintenance = new Maintenance({ database, log, vault, catalogue, logger, keyring, clock, readModels });
    return {
      maintenance,
      metrics: metricsOf(maintenance, new Outbox(database), clock),
      config,
      catalogue,
      logger,
      clock,
      database,
      signals,
      log,
      installation,
      keyring,
      vault,
      progress,
      streams: new Streams(log, vault, database),
      readModels,
      files: new FileStore(database, keyring),
      accessRecord: new AccessRecord(database, clock),
      health: new Health(database, log, progress),
      close: () => teardown.run(),
    };
  });
}

/** Stops a start that would mix demo and real data, or pair read models with a log that they were not made from. */
async function refuseMismatch(installation: Installation, config: Config) {
  if (!config.isRestoring && (await installation.get(RESTORING))) {
    throw new StartupError('A restore was begun here and not finished. Run "wardlight restore" again.');
  }
  const wasDemo = (await installation.settle('demo', String(config.demo))) === 'true';
  if (wasDemo !== config.demo) {
    throw new StartupError(
      wasDemo
        ? 'This data belongs to the demo. Add --demo, or choose another WARDLIGHT_DATA or DATABASE_URL.'
        : 'This data belongs to a real installation. Drop --demo, or choose another WARDLIGHT_DATA or DATABASE_URL.',
    );
  }

  const logName = logNameOf(config.settings);
  const usual = await installation.settle('event log', logName);
  if (usual !== logName) {
    throw new StartupError(`This installation keeps its events in ${usual}. Correct the EVENTSTORE_ settings.`);
  }
}

async function refuseShortLog(database: Database, log: EventLog) {
  const checkpoints = [...(await readCheckpoints(database.pool)).values()];
  const head = await log.head();
  if (checkpoints.some(({ position }) => position > head)) {
    throw new StartupError(
      'The event log holds less than the read models have seen. Is it the right log? Run "wardlight verify".',
    );
  }
}

function metricsOf(maintenance: Maintenance, outbox: Outbox, clock: Clock): Metrics {
  const metrics = new Metrics();
  metrics.gauge('follower_lag_seconds', 'Age of the first event that a follower lacks', ['follower'], async () =>
    (await maintenance.followers()).map(({ name, lagSeconds }) => [lagSeconds, { follower: name }]),
  );
  metrics.gauge('followers_stopped', 'Followers that met an event that they could not take', [], async () => [
    [(await maintenance.followers()).filter(({ failure }) => failure).length],
  ]);
  metrics.gauge('jobs', 'Jobs that are due, are to be tried again, or were given up', ['state'], async () =>
    Object.entries(await outbox.counts(clock.now())).map(([state, count]) => [count, { state }]),
  );
  return metrics;
}
