import { Refusal } from '#kernel';
import type { Database } from '#platform/database';
import type { EventLog } from '#platform/event-log';
import type { Progress } from '#platform/projector';
import { withDeadline } from '#platform/time';

const ANSWER_WITHIN_MS = 3000;

export class Health {
  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly progress: Progress,
  ) {}

  /** Throws a 503 that names the service that does not answer. */
  async readiness(): Promise<{ status: 'ok'; stale: boolean }> {
    await answers('Postgres', this.database.pool.query('select 1'));
    await answers('The event log', this.log.head());
    return { status: 'ok', stale: this.progress.isStale() };
  }
}

async function answers(service: string, probe: Promise<unknown>): Promise<void> {
  await withDeadline(probe, ANSWER_WITHIN_MS).catch(() => {
    throw new Refusal('NOT_READY', `${service} does not answer. Check that it is running.`, 503);
  });
}
