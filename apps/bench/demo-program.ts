import { randomBytes } from 'node:crypto';
import type { Teardown } from '#platform/time';
import { Client } from '#testing/client';
import { wardlight } from '#testing/program';
import { newDatabase, temporaryPostgres } from '#testing/services';

/** The demo as a process of its own, on a Postgres that syncs to disk as an installation's does. */
export async function startDemo(teardown: Teardown, settings: Record<string, string> = {}) {
  const postgres = teardown.closing(await temporaryPostgres());
  const program = wardlight(['start', '--demo'], {
    PORT: '0',
    DATABASE_URL: await newDatabase(postgres.url),
    WARDLIGHT_SECRET: randomBytes(32).toString('hex'),
    WARDLIGHT_DEMO_DAYS: '0',
    ...settings,
  });
  teardown.add(() => program.stop());
  return { postgres, program, anonymous: new Client(await program.ready()) };
}
