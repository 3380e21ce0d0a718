import { randomBytes } from 'node:crypto';
import { freePort } from '#apps/cli/local';
import type { Teardown } from '#platform/time';
import { Client } from '#testing/client';
import { EventStoreStandIn } from '#testing/eventstore';
import { temporaryPostgres, temporaryRedis } from '#testing/services';
import { Member } from './member.js';
import { startNginx } from './nginx.js';

export type { Member };

export const LOGS = ['postgres', 'eventstore'] as const;
export type LogName = (typeof LOGS)[number];

export interface DeploymentOptions {
  readonly log?: LogName;
  /**
   * For every process. A service that is named here is not started: to run on an existing database of the demo's, give
   * its `DATABASE_URL` and `WARDLIGHT_SECRET`.
   */
  readonly settings?: Record<string, string>;
}

export type Deployment = Awaited<ReturnType<typeof startDeployment>>;

/** The deployed shape on loopback: two api processes behind nginx, and two workers, all of the built program. */
export async function startDeployment(
  teardown: Teardown,
  { log = 'postgres', settings: given }: DeploymentOptions = {},
) {
  const settings: Partial<Record<string, string>> = {
    WARDLIGHT_SECRET: randomBytes(32).toString('hex'),
    WARDLIGHT_DEMO_DAYS: '0',
    WARDLIGHT_PROXIES: '1',
    ...given,
  };
  settings.DATABASE_URL ??= teardown.closing(await temporaryPostgres()).url;
  settings.REDIS_URL ??= teardown.closing(await temporaryRedis()).url;
  if (log === 'eventstore') settings.EVENTSTORE_URL ??= teardown.closing(await EventStoreStandIn.start()).url;

  const ports = new Set<number>();
  while (ports.size < 5) ports.add(await freePort());
  const [port = 0, ...others] = ports;
  const url = (settings.PUBLIC_URL = `http://127.0.0.1:${port}`);
  const members = others.map((own, index) => new Member(index < 2 ? 'api' : 'worker', own, settings));
  const [apis, workers] = [members.slice(0, 2), members.slice(2)];

  teardown.add(() => Promise.all(members.map((member) => member.stop())));
  const nginx = await startNginx(teardown, port, others.slice(0, 2));
  await Promise.all(members.map((member) => member.start()));
  return { url, anonymous: new Client(url), settings, nginx, apis, workers, members };
}
