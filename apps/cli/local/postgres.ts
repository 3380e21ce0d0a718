import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { StartupError } from '#platform/config';
import { pause } from '#platform/time';
import { Cluster, DATABASE_USER } from './cluster.js';
import { freePort } from './programs.js';

/** Recovery after a crash can take a while. */
const READY_WITHIN_MS = 120_000;
const PREDECESSOR_STOPS_WITHIN_MS = 20_000;

const SETTINGS = {
  listen_addresses: '127.0.0.1',
  unix_socket_directories: '',
  max_connections: 200,
  shared_buffers: '256MB',
  // Statements and error details can hold patients' names.
  log_min_error_statement: 'panic',
  log_error_verbosity: 'terse',
  log_checkpoints: 'off',
};

export interface LocalPostgres {
  readonly url: string;
  /** Rejects if Postgres stops by itself and cannot be started again. */
  readonly lost: Promise<never>;
  close(): Promise<void>;
}

const urlOf = (port: number, password: string) => `postgres://${DATABASE_USER}:${password}@127.0.0.1:${port}/postgres`;

/** Runs a private Postgres on a free loopback port, creating its cluster if need be, and restarts it if it stops. */
export async function startPostgres(folder: string, password: string, extra = {}): Promise<LocalPostgres> {
  const cluster = new Cluster(folder);
  cluster.createIfMissing(password);
  const port = await freePort();
  const url = urlOf(port, password);

  const launch = async () => {
    await waitForPredecessor(folder);
    return untilReady(cluster.spawn({ ...SETTINGS, ...extra, port }), url, cluster);
  };
  let server = await launch();
  const closing = new AbortController();

  const lost = (async () => {
    for (;;) {
      await once(server, 'exit');
      if (closing.signal.aborted) return new Promise<never>(() => undefined);
      server = await launch();
    }
  })();
  lost.catch(() => undefined);

  return {
    url,
    lost,
    async close() {
      closing.abort();
      if (hasExited(server)) return;
      server.stdin?.end();
      await once(server, 'exit');
    },
  };
}

/** The address of the Postgres that another Wardlight process is running on this folder. */
export function runningPostgresUrl(folder: string, password: string): string {
  const running = readPidFile(folder);
  if (!running) throw new StartupError('Wardlight is starting or stopping on this data folder. Try again in a moment.');
  return urlOf(running.port, password);
}

const hasExited = (child: ChildProcess) => child.exitCode !== null || child.signalCode !== null;

async function untilReady(server: ChildProcess, url: string, cluster: Cluster): Promise<ChildProcess> {
  const deadline = performance.now() + READY_WITHIN_MS;
  while (!hasExited(server) && performance.now() < deadline) {
    const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 2000 });
    const [attempt] = await Promise.allSettled([client.connect()]);
    await client.end();
    if (attempt.status === 'fulfilled') return server;
    if ((attempt.reason as pg.DatabaseError).code === '28P01') break;
    await pause(50);
  }
  server.stdin?.end();
  throw new StartupError(`The private Postgres did not start (${cluster.lastLogLine()}). See ${cluster.logFile}.`);
}

function readPidFile(folder: string): { pid: number; port: number } | undefined {
  const [pid, , , port] = readIfThere(join(folder, 'postmaster.pid')).split('\n').map(Number);
  return pid && port ? { pid, port } : undefined;
}

/** After a kill, the last run's Postgres may still be shutting down. Postgres itself refuses to run twice. */
async function waitForPredecessor(folder: string): Promise<void> {
  if (process.platform !== 'linux') return pause(readPidFile(folder) ? 3000 : 0);
  const deadline = performance.now() + PREDECESSOR_STOPS_WITHIN_MS;
  for (let last; (last = readPidFile(folder)) && performance.now() < deadline; await pause(50)) {
    const stat = readIfThere(`/proc/${last.pid}/stat`);
    if (!/\((postgres|postmaster)\)/.test(stat)) return;
    // A dead process that nobody has reaped would look alive to Postgres.
    if (stat.includes(') Z ')) return rmSync(join(folder, 'postmaster.pid'), { force: true });
  }
}

function readIfThere(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}
