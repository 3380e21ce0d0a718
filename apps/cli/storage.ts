import { Config, StartupError, type Settings } from '#platform/config';
import { Database } from '#platform/database';
import { Logger } from '#platform/logging';
import { Teardown } from '#platform/time';
import { DataFolder } from './local/data-folder.js';
import { runningPostgresUrl, startPostgres } from './local/postgres.js';

export interface Storage {
  readonly config: Config;
  /** Rejects if the private Postgres stops and cannot be started again. */
  readonly lost: Promise<never>;
  readonly dataFolder?: string;
  /** Present when the data folder keeps the secret. See `DataFolder.keepSecret`. */
  readonly keepSecret?: DataFolder['keepSecret'];
  close(): Promise<void>;
}

interface StorageOptions {
  readonly demo: boolean;
  /** For upkeep: needs data that exists, and uses its Postgres if Wardlight is running on it. */
  readonly share: boolean;
  /** Whether missing data is made. It is, unless the storage is shared. */
  readonly create?: boolean;
  /** Checks to make once the folder is known to be free, before anything slow. */
  readonly first?: () => Promise<void>;
}

const never = new Promise<never>(() => undefined);

/** Opening it would fill it with empty tables, and a backup or a check of those would seem to have gone well. */
async function requireInstallation(url: string): Promise<void> {
  const database = await Database.connect(url, new Logger('error'));
  const { rows } = await database.pool
    .query<{ name: string }>(`select current_database() as name where to_regclass('public.installation') is null`)
    .finally(() => database.close());
  if (rows[0]) {
    throw new StartupError(
      `There is no Wardlight data in the database "${rows[0].name}". Check DATABASE_URL. A new installation begins with "wardlight init".`,
    );
  }
}

/** The database named by `DATABASE_URL`, or else a private one in the data folder. */
export async function openStorage(
  settings: Settings,
  { demo, share, create = !share, first }: StorageOptions,
): Promise<Storage> {
  const teardown = new Teardown();
  const storage = (DATABASE_URL: string, WARDLIGHT_SECRET: string, lost = never): Storage => ({
    config: new Config({ ...settings, DATABASE_URL, WARDLIGHT_SECRET }, demo),
    lost,
    close: () => teardown.run(),
  });

  if (settings.DATABASE_URL) {
    if (!settings.WARDLIGHT_SECRET) {
      throw new StartupError(
        'With DATABASE_URL, set WARDLIGHT_SECRET too: make one with "openssl rand -hex 32", and keep it.',
      );
    }
    if (!create) await requireInstallation(settings.DATABASE_URL);
    await first?.();
    return storage(settings.DATABASE_URL, settings.WARDLIGHT_SECRET);
  }

  return teardown.onFailure(async () => {
    const folder = DataFolder.open(settings.WARDLIGHT_DATA, { demo, create });
    const lock = await folder.lock();
    if (!lock && !share) {
      throw new StartupError(
        `Wardlight is already running on ${folder.path}. Stop it, or set WARDLIGHT_DATA to another folder.`,
      );
    }
    if (lock) teardown.closing(lock);
    await first?.();

    const { password, secret } = folder.secrets(settings.WARDLIGHT_SECRET);
    const local = { dataFolder: folder.path, keepSecret: settings.WARDLIGHT_SECRET ? undefined : folder.keepSecret };
    if (!lock) return { ...storage(runningPostgresUrl(folder.postgres, password), secret), ...local };
    const postgres = teardown.closing(await startPostgres(folder.postgres, password));
    return { ...storage(postgres.url, secret, postgres.lost), ...local };
  });
}
