import type { Logger } from '#platform/logging';
import { Wakeup, keepRunning, withDeadline, type Running } from '#platform/time';
import { isOutage, type Connection, type Database } from './database.js';

const CHANNELS = ['appended', 'projected', 'rebuilt', 'jobs', 'sessions', 'nudges', 'erased'] as const;
export type Channel = (typeof CHANNELS)[number];

/** Any Postgres role may listen or notify, an analyst's too. So a channel that carries ids has a name that it cannot learn. */
const PRIVATE: readonly Channel[] = ['projected', 'sessions', 'nudges'];

/** SQL for a channel's name in Postgres. */
export const channelSql = (channel: Channel) =>
  PRIVATE.includes(channel)
    ? `concat('${channel}', (select value from installation where name = 'channel suffix'))`
    : `'${channel}'`;

/** `payload` is undefined after the connection was restored: anything may have been missed. */
type Listener = (payload: string | undefined) => void;

const HEARTBEAT_MS = 2000;
const SILENCE_MS = 7000;
/** It may be this process that was busy, with the answer waiting to be read. */
const LAST_CHANCE_MS = 2000;

/** Postgres LISTEN and NOTIFY between this installation's processes, over one connection that restores itself. */
export class Signals {
  private readonly listeners = new Map<string, Set<Listener>>(CHANNELS.map((channel) => [channel, new Set()]));
  private readonly listening: Running;

  constructor(
    private readonly database: Database,
    logger: Logger,
  ) {
    this.listening = keepRunning('Listening to Postgres', logger, (signal) =>
      database.withConnection((connection) => this.listen(connection, signal)),
    );
  }

  /** Returns the way to stop listening. */
  on(channel: Channel, listener: Listener): () => void {
    this.listeners.get(channel)?.add(listener);
    return () => this.listeners.get(channel)?.delete(listener);
  }

  /** On a connection that is in a transaction, the signal goes out when that commits. */
  async send(channel: Channel, payload = '', connection?: Connection): Promise<void> {
    await (connection ?? this.database.pool).query({
      name: `notify ${channel}`,
      text: `select pg_notify(${channelSql(channel)}, $1)`,
      values: [payload],
    });
  }

  close(): Promise<void> {
    return this.listening.close();
  }

  private async listen(connection: Connection, signal: AbortSignal): Promise<void> {
    const trouble = new Wakeup();
    connection.on('error', trouble.wake);
    const { rows } = await connection.query<{ name: string }>(
      `select unnest(array[${CHANNELS.map(channelSql).join()}]) as name`,
    );
    const named = new Map(rows.map(({ name }, index) => [name, CHANNELS[index] ?? '']));
    connection.on('notification', ({ channel, payload = '' }) => this.tell(named.get(channel) ?? '', payload));
    await connection.query(rows.map(({ name }) => `listen ${name}`).join(';'));
    for (const channel of CHANNELS) this.tell(channel, undefined);

    while (!signal.aborted) {
      const beat = connection.query('select 1');
      await withDeadline(beat, SILENCE_MS)
        .catch(() => withDeadline(beat, LAST_CHANCE_MS))
        .catch((error: unknown) => {
          // An outage is the loss of this one connection. Anything else is the deadline.
          if (!isOutage(error)) this.database.dropConnections();
          throw error;
        });
      await trouble.wait(HEARTBEAT_MS, signal);
    }
  }

  private tell(channel: string, payload: string | undefined): void {
    for (const listener of this.listeners.get(channel) ?? []) listener(payload);
  }
}
