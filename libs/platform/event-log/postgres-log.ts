import type { Database, Signals } from '#platform/database';
import { Bell } from '#platform/time';
import { EventLog, WrongRevision, portable, type NewEvent, type PortableEvent, type StoredEvent } from './event-log.js';

type EventRow = Omit<StoredEvent, 'position'> & { position: number };

const COLUMNS = 'position, stream, revision, id, type, data, metadata';
/** A follower also looks by itself this often, in case a signal was lost. */
const POLL_MS = 1000;

/** The embedded log. `append_events`, in the platform's migration, is the other half of it. */
export class PostgresLog extends EventLog {
  constructor(
    private readonly database: Database,
    private readonly signals: Signals,
  ) {
    super();
  }

  async append(stream: string, expectedRevision: number, events: readonly NewEvent[]): Promise<bigint> {
    const { rows } = await this.database.pool.query<{ position: number | null }>({
      name: 'append',
      text: 'select append_events($1, $2, $3) as position',
      values: [stream, expectedRevision, JSON.stringify(events)],
    });
    const position = rows[0]?.position;
    if (!position) throw new WrongRevision(`${stream} is not at revision ${expectedRevision}`);
    return BigInt(position);
  }

  override async load(events: readonly PortableEvent[]): Promise<void> {
    await this.database.pool.query(
      `insert into events (stream, revision, id, type, data, metadata)
       select e ->> 'stream', (e ->> 'revision')::int, (e ->> 'id')::uuid, e ->> 'type', e -> 'data', e -> 'metadata'
       from json_array_elements($1) with ordinality p (e, n) order by n`,
      [JSON.stringify(events.map(portable))],
    );
  }

  readStream(stream: string): Promise<StoredEvent[]> {
    return this.select('where stream = $1 order by revision', [stream], 'read stream');
  }

  async *follow(after: bigint, batchSize: number, signal: AbortSignal): AsyncIterable<StoredEvent[]> {
    const appended = new Bell();
    const stopListening = this.signals.on('appended', appended.ring);
    try {
      let position = after;
      while (!signal.aborted) {
        const batch = await this.select('where position > $1 order by position limit $2', [position, batchSize]);
        position = batch.at(-1)?.position ?? position;
        if (batch.length > 0) yield batch;
        if (batch.length < batchSize) await appended.wait(POLL_MS, signal);
      }
    } finally {
      stopListening();
    }
  }

  async head(): Promise<bigint> {
    const { rows } = await this.database.pool.query<{ head: number | null }>(
      'select max(position) as head from events',
    );
    return BigInt(rows[0]?.head ?? 0);
  }

  /** The connections belong to the database. */
  close(): Promise<void> {
    return Promise.resolve();
  }

  private async select(clause: string, values: unknown[], name?: string): Promise<StoredEvent[]> {
    const { rows } = await this.database.pool.query<EventRow>({
      name,
      text: `select ${COLUMNS} from events ${clause}`,
      values,
    });
    return rows.map((row) => ({ ...row, position: BigInt(row.position) }));
  }
}
