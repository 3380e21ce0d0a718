import { plannedOnce, type Database, type Signals } from '#platform/database';
import { Wakeup } from '#platform/time';
import { EventLog, WrongRevision, portable, type NewEvent, type PortableEvent, type StoredEvent } from './event-log.js';
import { GroupCommit } from './group-commit.js';

type EventRow = Omit<StoredEvent, 'position'> & { position: number };

const COLUMNS = ['position', 'stream', 'revision', 'id', 'type', 'data', 'metadata'] as const;
/** A follower also looks by itself this often, in case a signal was lost. */
const POLL_MS = 1000;

const asStored = (row: EventRow): StoredEvent => ({ ...row, position: BigInt(row.position) });

/** The embedded log. `append_events`, in the platform's migration, is the other half of it. */
export class PostgresLog extends EventLog {
  private readonly appends: GroupCommit;

  constructor(
    private readonly database: Database,
    private readonly signals: Signals,
  ) {
    super();
    this.appends = new GroupCommit(database);
  }

  async append(stream: string, expectedRevision: number, events: readonly NewEvent[]): Promise<bigint> {
    const position = await this.appends.add({ stream, expected: expectedRevision, events });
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

  protected async readPage(stream: string, fromRevision: number, most: number): Promise<StoredEvent[]> {
    return (await this.database.run(this.ofStream, stream, fromRevision, most)).map(asStored);
  }

  async *follow(after: bigint, batchSize: number, signal: AbortSignal): AsyncIterable<StoredEvent[]> {
    const appended = new Wakeup();
    const stopListening = this.signals.on('appended', appended.wake);
    try {
      let position = after;
      while (!signal.aborted) {
        const batch = (await this.database.run(this.after, Number(position), batchSize)).map(asStored);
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

  private readonly ofStream = (stream: string, fromRevision: number, most: number) =>
    this.events
      .where('stream', '=', stream)
      .where('revision', '>=', fromRevision)
      .orderBy('revision')
      .limit(most)
      .modifyEnd(plannedOnce);

  private readonly after = (position: number, most: number) =>
    this.events.where('position', '>', position).orderBy('position').limit(most);

  private get events() {
    return this.database.tables<{ events: EventRow }>().selectFrom('events').select(COLUMNS);
  }
}
