import type { Generated, Selectable } from 'kysely';
import { instantAt, type Instant } from '#kernel';
import type { Database } from '#platform/database';

/** An errand that is still unfinished this long after it was enqueued is offered again, in case the queue lost it. */
const REOFFER_MS = 10_000;
const OFFER_LIMIT = 500;

interface Tables {
  outbox: {
    id: Generated<number>;
    eventId: string;
    job: string;
    data: Record<string, unknown>;
    healthServiceId: string;
    correlationId: string;
    dueAt: Instant;
    attempts: number;
    enqueuedAt: Instant | null;
    finishedAt: Instant | null;
    failure: string | null;
  };
}

export type OutboxRow = Selectable<Tables['outbox']>;
/** One try at one errand. It is all that the queue holds. */
export type Ticket = Pick<OutboxRow, 'id' | 'attempts'>;

/** The durable list of errands. The queue only carries them to a worker, so losing it loses nothing. */
export class Outbox {
  constructor(private readonly database: Database) {}

  /** The errands that should be on the queue now and may not be. */
  takeDue(now: Instant): Promise<(Ticket & { job: string })[]> {
    const due = this.db
      .selectFrom('outbox')
      .select('id')
      .where('finishedAt', 'is', null)
      .where('dueAt', '<=', now)
      .where((row) =>
        row.or([
          row('enqueuedAt', 'is', null),
          row('enqueuedAt', '<', instantAt(Date.parse(now) - REOFFER_MS)),
          row('enqueuedAt', '>', now),
        ]),
      )
      .orderBy('enqueuedAt', (order) => order.nullsFirst())
      .orderBy('dueAt')
      .limit(OFFER_LIMIT)
      .forUpdate()
      .skipLocked();
    return this.db
      .updateTable('outbox')
      .set({ enqueuedAt: now })
      .where('id', 'in', due)
      .returning(['id', 'attempts', 'job'])
      .execute();
  }

  /** Undefined if this try is already over. */
  redeem({ id, attempts }: Ticket): Promise<OutboxRow | undefined> {
    return this.db
      .selectFrom('outbox')
      .selectAll()
      .where('id', '=', id)
      .where('attempts', '=', attempts)
      .where('finishedAt', 'is', null)
      .executeTakeFirst();
  }

  /** Ends a try: finished, with or without a failure, or due again. */
  async settle(
    { id, attempts }: Ticket,
    result: { failure: string | null } & ({ finishedAt: Instant } | { dueAt: Instant }),
  ): Promise<void> {
    await this.db
      .updateTable('outbox')
      .set({ ...result, attempts: attempts + 1, enqueuedAt: null })
      .where('id', '=', id)
      .where('attempts', '=', attempts)
      .execute();
  }

  private get db() {
    return this.database.tables<Tables>();
  }
}
