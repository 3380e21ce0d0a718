import { Injectable } from '@nestjs/common';
import { Refusal, daysBefore, instantAt, notFound, type Context } from '#kernel';
import { Database } from '#platform/database';
import { BACKTEST_KEPT_DAYS } from '#reports/contract';
import { backtestStream, type Tallied } from '#reports/domain';

const MOST_AT_ONCE = 2;
/** One that is not done by then has failed, and holds up no other. */
const PATIENCE_MS = 10 * 60_000;

type Caller = Pick<Context, 'healthServiceId' | 'now'>;

/** How far each back-test has come, and what it has found. Like an answer, that is in no backup. */
@Injectable()
export class BacktestRuns {
  constructor(private readonly database: Database) {}

  /** A repeated request finds its own run there already. */
  async begin(id: string, { healthServiceId, now }: Caller): Promise<void> {
    const { pool } = this.database;
    await pool.query('delete from answers.backtests where requested_at < $1', [daysBefore(now, BACKTEST_KEPT_DAYS)]);
    const { rowCount } = await pool.query(
      `insert into answers.backtests select $1, $2, $3, 0, false, null where $5 > (
         select count(*) from answers.backtests where health_service_id = $2 and id <> $1 and not is_done and requested_at > $4)
       on conflict (id) do update set id = $1`,
      [id, healthServiceId, now, instantAt(Date.parse(now) - PATIENCE_MS), MOST_AT_ONCE],
    );
    if (rowCount === 0)
      throw new Refusal(
        'BACKTESTS_RUNNING',
        `${MOST_AT_ONCE} back-tests are running already. Try again in a minute.`,
        409,
      );
  }

  async find(id: string, { healthServiceId, now }: Caller, onlyIfDone = false) {
    const { rows } = await this.database.pool.query<{ daysDone: number; isDone: boolean; tally: Tallied | null }>(
      `select days_done as "daysDone", is_done as "isDone", case when is_done or not $4 then tally end as tally
       from answers.backtests where id = $1 and health_service_id = $2 and requested_at >= $3`,
      [id, healthServiceId, daysBefore(now, BACKTEST_KEPT_DAYS), onlyIfDone],
    );
    return rows[0];
  }

  /** Its `tally` is null until it is done. */
  async read(id: string, caller: Caller) {
    const run = await this.find(id, caller, true);
    if (!run) throw notFound(backtestStream.noun);
    return run;
  }

  /** A job that ran twice cannot take a back-test backwards. */
  async keep(id: string, daysDone: number, isDone: boolean, tally: Tallied): Promise<void> {
    await this.database.pool.query(
      'update answers.backtests set days_done = $2, is_done = $3, tally = $4 where id = $1 and days_done < $2',
      [id, daysDone, isDone, JSON.stringify(tally)],
    );
  }
}
