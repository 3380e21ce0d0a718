import { startApi } from '#apps/api';
import { serveHealth, startWorker } from '#apps/worker';
import { catalogueFor } from '#areas';
import { Demo, type DemoOptions } from '#demo/server';
import { MllpListener } from '#intake/server';
import { migrations } from '#migrations';
import type { Config } from '#platform/config';
import { Logger } from '#platform/logging';
import { markAsServing, openPlatform, type PlatformOptions } from '#platform/runtime';
import { Teardown, type Clock } from '#platform/time';

export type Role = 'api' | 'worker';

const loggerFor = ({ settings, demo }: Config) => new Logger(settings.LOG_LEVEL ?? (demo ? 'warn' : 'info'));

export const open = (config: Config, logger = loggerFor(config), options?: PlatformOptions) =>
  openPlatform(config, catalogueFor(config), migrations, logger, options);

/** Runs one role, or both in this process. */
export function serve(
  config: Config,
  options: { role?: Role; demo?: DemoOptions; logger?: Logger; clock?: Clock } = {},
) {
  const { role, demo, logger, clock } = options;
  const teardown = new Teardown();

  return teardown.onFailure(async () => {
    const platform = teardown.closing(await open(config, logger, { clock }));
    teardown.closing(await markAsServing(platform.database, platform.logger));
    const worker = role === 'api' ? undefined : teardown.closing(await startWorker(platform));
    if (worker && config.demo) teardown.closing(await worker.app.get(Demo).start(demo));
    const api = role === 'worker' ? undefined : teardown.closing(await startApi(platform));
    await api?.app.get(MllpListener).start();
    const { url } = api ?? teardown.closing(await serveHealth(platform));
    return { url, platform, api, worker, close: () => teardown.run() };
  });
}

export type Instance = Awaited<ReturnType<typeof serve>>;
