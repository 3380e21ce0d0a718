import { Injectable } from '@nestjs/common';
import { Refusal } from '#kernel';
import { Database, inSavepoint, inTransaction, isolatingFaults } from '#platform/database';
import { Logger } from '#platform/logging';
import type { Reads } from '#platform/projector';
import { KeyedLock, pause } from '#platform/time';
import { FOLLOWED, basisOf, placesOf, settingOf, type Basis } from './basis.js';
import { hasFailures, noteFailure } from './failures.js';
import { countRedoing, enqueue, standingOf, subjectsDue, take } from './queue.js';
import { SUBJECTS } from './subjects.js';
import { redo } from './writer.js';

const SUBJECTS_AT_ONCE = 250;
/** So few are made again in a moment, and are worth waiting for. */
const FEW = 2 * SUBJECTS_AT_ONCE;
const PATIENCE_MS = 25_000;
const POLL_MS = 20;

const BEING_REDONE =
  'These figures are being worked out again, after a change to the formulary, the time zone or Wardlight itself. Until that is done, some patients are counted as they were before it.';
export const BEHIND = 'Wardlight is still counting recent changes, so these figures may lack some of them.';
export const NOT_ALL_COUNTED =
  'A fault in Wardlight keeps it from counting at least one chart or record, so these figures lack it, or have it as it was before. Tell your administrator.';

/** Keeps each health service's answers up to date with its facts, a batch at a time. */
@Injectable()
export class AnswerKeeper {
  /** A step holds one connection and reads on others, so many at once could use up the pool and wait for each other. */
  private readonly lock = new KeyedLock();

  constructor(
    private readonly database: Database,
    private readonly logger: Logger,
  ) {}

  /** Queues what is due and does one batch of it, in one transaction. `busy` if another process is doing so. */
  step(reads: Reads): Promise<'done' | 'more' | 'busy'> {
    return this.lock.run('step', async () => {
      const connection = await this.database.pool.connect();
      try {
        return await inTransaction(connection, async () => {
          // A process that has frozen loses the lock. A commit that a crash undoes is simply done again.
          const { rows } = await connection.query<{ held: boolean }>(
            `select pg_try_advisory_xact_lock(hashtextextended('answers ' || $1, 0)) as held,
               set_config('idle_in_transaction_session_timeout', '60s', true), set_config('synchronous_commit', 'off', true)`,
            [reads.healthServiceId],
          );
          if (!rows[0]?.held) return 'busy';
          const basis = await basisOf(reads, connection);
          await enqueue(reads, connection, basis);
          const due = await take(reads, connection, SUBJECTS_AT_ONCE);
          if (due.length === 0) return 'done';

          const places = await placesOf(reads, connection);
          const [spelt, setting] = [places.spellings.size, settingOf(basis, places)];
          for (const { subject, ids } of due) {
            const faults = await isolatingFaults(ids, (some) =>
              inSavepoint(connection, () => redo(connection, reads, SUBJECTS[subject], some, setting)),
            );
            for (const [id, error] of faults) {
              this.logger.error("A record's answers could not be made", error, { subject, id });
              await noteFailure(reads, connection, subject, id, error);
            }
          }
          if (places.spellings.size > spelt) {
            await connection.query('insert into answers.spellings select $1, unnest($2::text[])', [
              reads.healthServiceId,
              [...places.spellings.values()].slice(spelt),
            ]);
          }
          return due.flatMap(({ ids }) => ids).length < SUBJECTS_AT_ONCE ? 'done' : 'more';
        });
      } finally {
        connection.release();
      }
    });
  }

  /** Does all that is due, however long it takes. */
  async finish(reads: Reads): Promise<void> {
    for (let result; (result = await this.step(reads)) !== 'done';) if (result === 'busy') await pause(POLL_MS);
  }

  /**
   * Waits until the answers hold all that the read models hold now, and takes the next step itself if no worker is
   * taking it. It does not wait for a long redoing, during which the old answers serve. `caveats` say so.
   */
  async current(reads: Reads): Promise<{ basis: Basis; caveats: string[] }> {
    const { basis, caveats } = await this.catchUp(reads);
    return { basis, caveats: (await hasFailures(reads, this.database.pool)) ? [...caveats, NOT_ALL_COUNTED] : caveats };
  }

  private async catchUp(reads: Reads): Promise<{ basis: Basis; caveats: string[] }> {
    const { pool } = this.database;
    for (const name of FOLLOWED) reads.used.add(name);
    const deadline = performance.now() + PATIENCE_MS;
    let basis = await basisOf(reads, pool);
    for (const { ordinal } = basis; ; basis = await basisOf(reads, pool)) {
      const standing = await standingOf(reads, pool);
      if (standing?.isFilled && standing.basis === basis.digest && standing.today === basis.today) {
        const [due, redoing] = await Promise.all([
          subjectsDue(reads, pool, standing, ordinal),
          countRedoing(reads, pool, FEW + 1),
        ]);
        if (due.length === 0 && redoing === 0) return { basis, caveats: [] };
        if (due.length === 0 && redoing > FEW) return { basis, caveats: [BEING_REDONE] };
      }
      if (performance.now() > deadline) {
        if (standing?.isFilled) return { basis, caveats: [BEHIND] };
        throw new Refusal('UPGRADING', 'Wardlight is still preparing its reports. Try again in a few minutes.', 503);
      }
      if ((await this.step(reads)) === 'busy') await pause(POLL_MS);
    }
  }
}
