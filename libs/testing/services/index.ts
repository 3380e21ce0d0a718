import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { ensureProgram, freePort, startPostgres } from '#apps/cli/local';
import { migrations } from '#migrations';
import { migrate } from '#platform/database';

export const uniqueName = () => `t${randomBytes(8).toString('hex')}`;

export function temporaryFolder() {
  const path = mkdtempSync(join(tmpdir(), 'wardlight-'));
  return { path, close: () => rmSync(path, { recursive: true, force: true, maxRetries: 10 }) };
}

/** For a Postgres that is never crashed or measured, and whose databases last a few seconds. */
const THROWAWAY = {
  fsync: 'off',
  full_page_writes: 'off',
  autovacuum: 'off',
  wal_level: 'minimal',
  max_wal_senders: 0,
};

/** A Postgres of its own, deleted when it is closed. */
export async function temporaryPostgres(settings = {}) {
  const folder = temporaryFolder();
  const postgres = await startPostgres(join(folder.path, 'postgres'), uniqueName(), settings);
  return { url: postgres.url, close: () => postgres.close().then(folder.close) };
}

export async function temporaryRedis(port?: number) {
  const program = ensureProgram({
    title: 'Redis',
    names: ['redis-server'],
    packages: { conda: 'redis-server', apt: 'redis-server', dnf: 'redis', brew: 'redis' },
  });
  port ??= await freePort();
  const redis = spawn(program, ['--bind', '127.0.0.1', '--port', String(port), '--save', ''], { cwd: tmpdir() });
  const exited = once(redis, 'exit');
  await new Promise((resolve, reject) => {
    redis.stdout.on('data', (line) => String(line).includes('Ready to accept') && resolve(undefined));
    redis.on('exit', () => reject(new Error('Redis did not start.')));
  });
  return {
    url: `redis://127.0.0.1:${port}`,
    async close() {
      redis.kill();
      await exited;
    },
  };
}

/** The address of a service that Jest's set-up started. */
export function sharedService(name: 'TEST_DATABASE_URL' | 'TEST_REDIS_URL'): string {
  const url = process.env[name];
  if (!url) throw new Error(`${name} is not set. Run the tests with npm test.`);
  return url;
}

export async function runOn(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** The address of a new, empty database. */
export async function newDatabase(
  serverUrl = sharedService('TEST_DATABASE_URL'),
  template = 'template1',
): Promise<string> {
  const name = uniqueName();
  await runOn(serverUrl, `create database ${name} template ${template}`);
  return serverUrl.replace(/\/\w+$/, `/${name}`);
}

/** Until it is closed no rebuild can begin, which stands for one that takes as long as a large log's. */
export async function holdRebuilds({ url }: { url: string }) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(`select pg_advisory_lock(hashtextextended('rebuild', 0))`);
  return { close: () => client.end() };
}

const MIGRATED_TEMPLATE = 'migrated';

/** A throwaway Postgres for `newMigratedDatabase`. */
export async function migratedPostgres() {
  const postgres = await temporaryPostgres({ ...THROWAWAY, max_connections: 400 });
  await runOn(postgres.url, `create database ${MIGRATED_TEMPLATE}`);
  await migrate({ url: postgres.url.replace(/\w+$/, MIGRATED_TEMPLATE) }, migrations);
  return postgres;
}

/** The address of a new database that has its tables already. Copying them is much quicker than migrating. */
export const newMigratedDatabase = (serverUrl?: string) => newDatabase(serverUrl, MIGRATED_TEMPLATE);
