import { sql, type Generated, type RawBuilder, type Selectable } from 'kysely';
import { instantAt, type Instant } from '#kernel';
import { plannedOnce, type Database } from '#platform/database';

/** A job that is still unfinished this long after it was enqueued is offered again, in case the queue lost it. */
const REOFFER_MS = 10_000;
export const OFFER_LIMIT = 500;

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
/** One try at one job. It is all that the queue holds. */
export type Ticket = Pick<OutboxRow, 'id' | 'attempts'>;

/** The durable list of jobs. The queue only carries them to a worker, so losing it loses nothing. */
export class Outbox {
  constructor(private readonly database: Database) {}

  /** The jobs that should be on the queue now and may not be. */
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
      .modifyEnd(plannedOnce)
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
      .modifyEnd(plannedOnce)
      .executeTakeFirst();
  }

  /** Ends a try: finished, with or without a failure, or due again. */
  async settle(
    { id, attempts }: Ticket,
    result: { failure: string | null } & ({ finishedAt: Instant } | { dueAt: Instant }),
    attemptsUsed = attempts + 1,
  ): Promise<void> {
    await this.db
      .updateTable('outbox')
      .set({ ...result, attempts: attemptsUsed, enqueuedAt: null })
      .where('id', '=', id)
      .where('attempts', '=', attempts)
      .modifyEnd(plannedOnce)
      .execute();
  }

  /** The latest jobs whose last try failed. */
  async failed() {
    const rows = await this.db
      .selectFrom('outbox')
      .selectAll()
      .where('failure', 'is not', null)
      .$narrowType<{ failure: string }>()
      .orderBy('id', 'desc')
      .limit(100)
      .execute();
    return rows.map((row) => ({ ...row, isGivenUp: row.finishedAt !== null }));
  }

  /** False unless the job's last try failed. One that was given up gets one more. */
  async retry(id: number, now: Instant): Promise<boolean> {
    const failed = this.db.updateTable('outbox').where('id', '=', id).where('failure', 'is not', null);
    return (await failed.set({ finishedAt: null, enqueuedAt: null, dueAt: now }).returning('id').execute()).length > 0;
  }

  /** Ends every job that waits or has failed, and whose data name any of `ids`. */
  async dropAbout(ids: readonly string[], exceptJob: string, now: Instant): Promise<void> {
    await this.db
      .updateTable('outbox')
      .set({ finishedAt: now, failure: null })
      .where((row) => row('finishedAt', 'is', null).or('failure', 'is not', null))
      .where('job', '<>', exceptJob)
      .where(sql<boolean>`exists (select from jsonb_each_text(data) where value = any(${ids}))`)
      .execute();
  }

  /** How many jobs are due, are to be tried again, and were given up. */
  async counts(now: Instant): Promise<Record<'due' | 'retrying' | 'givenUp', number>> {
    const count = (condition: RawBuilder<unknown>) => sql<number>`count(*) filter (where ${condition})`;
    return this.db
      .selectFrom('outbox')
      .select([
        count(sql`finished_at is null and due_at <= ${now}`).as('due'),
        count(sql`finished_at is null and failure is not null`).as('retrying'),
        count(sql`finished_at is not null`).as('givenUp'),
      ])
      .where((row) => row('finishedAt', 'is', null).or('failure', 'is not', null))
      .executeTakeFirstOrThrow();
  }

  private get db() {
    return this.database.tables<Tables>();
  }
}
