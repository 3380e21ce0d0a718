import { randomBytes, randomUUID } from 'node:crypto';
import { serve } from '#apps/cli';
import { SANDBOX } from '#demo/domain';
import type { NewHealthService } from '#health-services/contract';
import { createHealthService, healthServiceStream } from '#health-services/domain';
import { staffHeaders } from '#identity/contract';
import { Accounts, Sessions } from '#identity/server';
import { SYSTEM, type Context, type Privilege } from '#kernel';
import { Config, readSettings } from '#platform/config';
import { Logger } from '#platform/logging';
import { Teardown } from '#platform/time';
import { Client } from '#testing/client';
import { eventStoreUnderTest } from '#testing/eventstore';
import { newMigratedDatabase, sharedService, uniqueName } from '#testing/services';

export { eventually } from '#testing/client';

/** The two shapes that Wardlight runs in. */
export const SHAPES = ['Postgres alone', 'EventStoreDB and Redis'] as const;

export interface AppOptions {
  readonly shape?: (typeof SHAPES)[number];
  readonly demo?: boolean;
  readonly settings?: Record<string, string>;
}

export type TestApp = Awaited<ReturnType<typeof startApp>>;

/** The api and the worker in this process, on a database of their own: the demo, with no patients unless asked. */
export async function startApp({ shape = 'Postgres alone', demo = true, settings = {} }: AppOptions = {}) {
  const teardown = new Teardown();
  const deployed = shape === 'EventStoreDB and Redis' && {
    EVENTSTORE_URL: teardown.closing(await eventStoreUnderTest()).url,
    REDIS_URL: sharedService('TEST_REDIS_URL'),
  };
  const storage = { DATABASE_URL: await newMigratedDatabase(), WARDLIGHT_SECRET: randomBytes(32).toString('hex') };
  const given = {
    PORT: '0',
    WARDLIGHT_DEMO_DAYS: '0',
    WARDLIGHT_DEMO_FULL: 'false',
    EVENTSTORE_PREFIX: uniqueName(),
    ...deployed,
    ...settings,
  };
  const config = new Config({ ...readSettings(given), ...storage }, demo);

  /** Every line that was logged. With `TEST_LOG` set, errors are printed too. */
  const logged: string[] = [];
  const logger = new Logger('info', {
    write(line) {
      logged.push(line);
      if (process.env.TEST_LOG && line.includes('"level":50')) process.stderr.write(line);
    },
  });
  const { url, platform, api, worker } = await teardown.onFailure(async () =>
    teardown.closing(await serve(config, { logger })),
  );
  if (!api || !worker) throw new Error('Both roles should be running.');
  const anonymous = new Client(url);

  const context = (healthServiceId = SANDBOX.id): Context => ({
    healthServiceId,
    actor: SYSTEM,
    now: platform.clock.now(),
    correlationId: randomUUID(),
  });

  return {
    url,
    platform,
    api,
    worker,
    anonymous,
    logged,
    context,

    /** Signs in as one of the demo's users, such as `sandbox`. */
    as: async (role: string) => teardown.closing(await anonymous.signIn(role)),

    /** Makes an account with just these privileges, and signs in. */
    async newUser(privileges: readonly Privilege[], healthServiceId = SANDBOX.id, name = 'Test User') {
      const accounts = api.app.get(Accounts);
      const email = `${uniqueName()}@demo.example`;
      const { id, state } = await accounts.create(
        { email, name, privileges: [...privileges] },
        context(healthServiceId),
      );
      await platform.progress.catchUp();
      const credentials = await api.app.get(Sessions).start({ ...state, id, healthServiceId });
      return Object.assign(teardown.closing(anonymous.with(staffHeaders(credentials))), { id, email });
    },

    /** Makes an empty health service like the Sandbox, and returns its id. */
    async newService(changes: Partial<NewHealthService> = {}) {
      const id = randomUUID();
      const service = { ...SANDBOX, name: uniqueName(), ...changes };
      await platform.streams.create(healthServiceStream, { id }, context(id), () => createHealthService(service));
      return id;
    },

    /** Rows from the app's own database. */
    sql: async (text: string, values: unknown[] = []) =>
      (await platform.database.pool.query<Record<string, unknown>>(text, values)).rows,

    close: () => teardown.run(),
  };
}
