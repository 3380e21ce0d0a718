import { z } from 'zod';
import { reaction, type Envelope } from '#kernel';
import { currentStay, startOf } from '#patients/domain';
import { ChartReads } from '#patients/server';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import type { Reads } from '#platform/projector';
import { Streams } from '#platform/streams';
import { eventIndex } from '#projections/audit';
import { interventionRecords } from '#projections/stewardship';
import type { Backtest } from '#reports/contract';
import { backtestStream, beginDay, instantsOf, settled, tallyRow, type Tallied } from '#reports/domain';
import { PastLists } from './past-lists.js';
import { BacktestRuns } from './runs.js';

/** A back-test is many short jobs, so that an urgent alert never waits long for a worker. */
const DAYS_IN_A_JOB = 10;

const replayDays = { name: 'replay-days', data: z.object({ id: z.uuid() }) };
const jobRequest = ({ streamId }: Envelope) => [{ data: { id: streamId } }];

export const backtestSteps = reaction({
  name: 'backtest-steps',
  job: replayDays,
  of: backtestStream,
  on: { BacktestRequested: jobRequest, BacktestContinued: jobRequest },
});

async function interventionsIn({ drugClass }: Backtest, { sightings }: Tallied, charts: ChartReads) {
  const since = Object.values(sightings).reduce(
    (first, each) => (each.since < first ? each.since : first),
    charts.reads.now(),
  );
  const rows = await charts.reads
    .from(interventionRecords)
    .select(['patientId', 'recordedAt'])
    .where((row) => row.and({ drugClass, inError: false }))
    .where('recordedAt', '>=', since)
    .execute();
  return rows.map(({ patientId, recordedAt }) => ({ patientId: charts.survivorOf(patientId ?? ''), at: recordedAt }));
}

const firstEventOf = (reads: Reads) =>
  reads.from(eventIndex).select('recordedAt').orderBy('ordinal').limit(1).executeTakeFirstOrThrow();

@JobHandler(replayDays)
export class ReplayDaysHandler implements HandlesJob<typeof replayDays> {
  constructor(
    private readonly streams: Streams,
    private readonly runs: BacktestRuns,
    private readonly lists: PastLists,
  ) {}

  async run({ id }: z.output<typeof replayDays.data>, context: JobContext): Promise<void> {
    const run = await this.runs.find(id, context);
    if (!run || run.isDone) return;
    const { reads } = context;
    const [{ state: backtest }, first, charts] = await Promise.all([
      this.streams.read(backtestStream, id, context),
      firstEventOf(reads),
      ChartReads.of(reads),
    ]);
    const instants = instantsOf(backtest);
    const due = instants
      .slice(run.daysDone)
      .filter((at) => at >= first.recordedAt)
      .slice(0, DAYS_IN_A_JOB);
    const [tally, replay] = [run.tally ?? { days: [], sightings: {} }, this.lists.of(backtest, reads)];
    for (const at of due) {
      const day = beginDay(tally, at);
      await replay(at, ({ patient, stays = [] }, sides) => {
        const stay = currentStay(stays);
        tallyRow(tally, day, { patientId: charts.survivorOf(patient.id), startAt: stay && startOf(stay) }, sides);
      });
    }

    const daysDone = instants.indexOf(due.at(-1) ?? backtest.until) + 1;
    if (daysDone === backtest.days)
      return this.runs.keep(id, daysDone, true, settled(tally, await interventionsIn(backtest, tally, charts)));
    await this.runs.keep(id, daysDone, false, tally);
    await this.streams.execute(backtestStream, id, context, () => [
      { type: 'BacktestContinued' as const, data: { daysDone } },
    ]);
  }
}
