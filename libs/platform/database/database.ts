import { Socket } from 'node:net';
import type { Compilable, CompiledQuery, Kysely } from 'kysely';
import pg from 'pg';
import { unreachable } from '#platform/config';
import type { Logger } from '#platform/logging';
import { builderOn, lenderOf, type Lender } from './builder.js';
import { parametersOf, templateOf } from './templates.js';

const { builtins } = pg.types;

const UTC_TIMESTAMP = /^(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d)(?:\.(\d{1,3})\d*)?\+00$/;

/** A list reads tens of thousands of times, and rewriting the text costs much less than going through a `Date`. */
function asInstant(text: string): string {
  const parts = UTC_TIMESTAMP.exec(text);
  if (!parts) return new Date(text).toISOString();
  return [parts[1], 'T', parts[2], '.', (parts[3] ?? '').padEnd(3, '0'), 'Z'].join('');
}

/** Rows come back in the kernel's own terms: instants and days as text, ordinals and counts as numbers. */
const types = new pg.TypeOverrides();
types.setTypeParser(builtins.TIMESTAMPTZ, asInstant);
types.setTypeParser(builtins.DATE, (text) => text);
types.setTypeParser(builtins.INT8, Number);

/** A new connection costs Postgres a process, and starts with no plans. */
const IDLE_MS = 300_000;

export type Connection = pg.ClientBase;

export class Database {
  readonly pool: pg.Pool;
  private readonly lend: Lender;
  private readonly kysely: Kysely<unknown>;
  private readonly options: pg.ClientConfig;
  private readonly sockets = new Set<Socket>();

  private constructor(
    readonly url: string,
    logger: Logger,
  ) {
    this.options = {
      connectionString: url,
      types,
      stream: () => {
        const socket: Socket = new Socket().on('close', () => this.sockets.delete(socket));
        this.sockets.add(socket);
        return socket;
      },
      application_name: 'wardlight',
      connectionTimeoutMillis: 5000,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      options: [
        // Left to itself, Postgres keeps the locks of a host that has vanished for two hours.
        '-c tcp_keepalives_idle=10 -c tcp_keepalives_interval=5 -c tcp_keepalives_count=3',
        '-c timezone=UTC -c datestyle=ISO -c jit=off',
        // A report would otherwise take the cores that commands and live lists need.
        '-c max_parallel_workers_per_gather=0',
      ].join(' '),
    };
    this.pool = new pg.Pool({
      ...this.options,
      max: 12,
      pipeline: true,
      idleTimeoutMillis: IDLE_MS,
      statement_timeout: 30_000,
      query_timeout: 35_000,
    });
    this.pool.on('error', (error) => {
      // A pool has ended before its sockets have closed, and Postgres may stop in between.
      if (!this.pool.ending) logger.error('An idle database connection was lost', error);
    });
    this.pool.on('connect', ignoreLoss);
    this.lend = lenderOf(this.pool);
    this.kysely = builderOn(this.lend);
  }

  static async connect(url: string, logger: Logger): Promise<Database> {
    const database = new Database(url, logger);
    try {
      await database.pool.query('select 1');
      return database;
    } catch (error) {
      await database.close();
      throw unreachable('Postgres', 'DATABASE_URL', url, error);
    }
  }

  /** A query builder for the plain tables that the caller owns. Read models are reached through `Reads`. */
  tables<Tables>(): Kysely<Tables> {
    return this.kysely as Kysely<Tables>;
  }

  /** Runs a frequent query, which is built only once if `query` is the same function each time. See `templateOf`. */
  run<Values extends unknown[], Row>(query: (...values: Values) => Compilable<Row>, ...values: Values): Promise<Row[]> {
    const template = templateOf(query, values, (...standIns) => query(...standIns).compile());
    return this.runTemplate(template, values);
  }

  async runTemplate<Row>(template: CompiledQuery<Row>, values: readonly unknown[]): Promise<Row[]> {
    const { query, release } = this.lend();
    try {
      return (await query(template.sql, parametersOf(template, values))).rows as Row[];
    } finally {
      release();
    }
  }

  /** Lends a connection from outside the pool, for locks, LISTEN and long work. Closing it releases its locks. */
  async withConnection<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result> {
    const connection = new pg.Client(this.options);
    ignoreLoss(connection);
    try {
      await connection.connect();
      return await work(connection);
    } finally {
      await connection.end();
    }
  }

  /** Runs `work` while no other process is running work under the same name. */
  exclusively<Result>(name: string, work: (connection: Connection) => Promise<Result>): Promise<Result> {
    return this.withConnection(async (connection) => {
      await connection.query('select pg_advisory_lock(hashtextextended($1, 0))', [name]);
      return work(connection);
    });
  }

  /** For when Postgres has gone silent: whatever waits for it fails now, and what comes later connects afresh. */
  dropConnections(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  async close(): Promise<void> {
    await this.pool.end();
  }
}

/** A lost connection fails its next query, which is where it is handled. Unheard, the event would end the process. */
function ignoreLoss(connection: Connection): void {
  connection.on('error', () => undefined);
}

/** Takes the lock of `Database.exclusively` if it is free, and holds it until the connection ends. */
export async function takesLock(connection: Connection, name: string): Promise<boolean> {
  const { rows } = await connection.query<{ held: boolean }>(
    'select pg_try_advisory_lock(hashtextextended($1, 0)) as held',
    [name],
  );
  return rows[0]?.held ?? false;
}

export async function inTransaction<Result>(connection: Connection, work: () => Promise<Result>): Promise<Result> {
  await connection.query('begin');
  try {
    const result = await work();
    await connection.query('commit');
    return result;
  } catch (error) {
    await connection.query('rollback').catch(() => undefined);
    throw error;
  }
}

/** Whether an error means that Postgres cannot serve just now, as opposed to a fault in what was asked. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = '', syscall } = error as NodeJS.ErrnoException;
  // SQLSTATE classes: connection, a standby, a transaction timed out or rolled back, resources, lock, operator intervention, system.
  if (error instanceof pg.DatabaseError) return /^(08|25006|25P03|40|53|55P03|57|58)/.test(code);
  return (
    syscall === 'connect' ||
    /^E(CONN|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOSTUNREACH|NETUNREACH)/.test(code) ||
    /connection (terminated|error)|not queryable|timeout/i.test(error.message)
  );
}

/** Inside a transaction: if `work` throws, only what it wrote is undone, and the transaction can go on. */
export async function inSavepoint(connection: Connection, work: () => Promise<void>): Promise<void> {
  await connection.query('savepoint attempt');
  try {
    await work();
  } catch (error) {
    if (!isOutage(error)) await connection.query('rollback to attempt; release attempt');
    throw error;
  }
  await connection.query('release attempt');
}
