import { Refusal, SYSTEM, instantAt, type Reaction } from '#kernel';
import type { Config } from '#platform/config';
import type { Database, Signals } from '#platform/database';
import { LogUnavailable } from '#platform/event-log';
import { describeError, type Logger } from '#platform/logging';
import type { Metrics } from '#platform/metrics';
import type { ReadModels } from '#platform/projector';
import { Wakeup, keepRunning, pause, type Clock, type Running } from '#platform/time';
import type { HandlesJob } from './job-handler.js';
import { OFFER_LIMIT, Outbox, type Ticket } from './outbox.js';
import { openQueue } from './queue.js';

/** Waits double from 2 s, so a job is given up after about an hour. */
export const MAX_TRIES = 12;
const POLL_MS = 1000;
/** One notice makes a job for each recipient, and they are taken together. */
const GATHER_MS = 50;
const WITHOUT_LOG_RETRY_MS = 5000;

interface Parts {
  readonly config: Config;
  readonly database: Database;
  readonly signals: Signals;
  readonly readModels: ReadModels;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly metrics: Metrics;
}

/** Moves due jobs from the outbox to the queue, and runs those that the queue hands to this process. */
export async function startJobs(
  { config, database, signals, readModels, clock, logger, metrics }: Parts,
  reactions: readonly Reaction[],
  handlers: ReadonlyMap<string, HandlesJob>,
): Promise<Running> {
  const orphan = reactions.find(({ job }) => !handlers.has(job.name));
  if (orphan) throw new Error(`The job ${orphan.job.name} has no @JobHandler.`);
  const outbox = new Outbox(database);

  async function run(ticket: Ticket): Promise<void> {
    const jobRequest = await outbox.redeem(ticket);
    if (!jobRequest) return;
    const { job, data, healthServiceId, correlationId, eventId, attempts } = jobRequest;
    const isLastTry = attempts + 1 >= MAX_TRIES;
    const stopTimer = metrics.jobs.startTimer({ job });
    try {
      const handler = handlers.get(job);
      if (!handler) throw new Error(`This release does not know the job ${job}.`);
      const reads = readModels.forDeciding(healthServiceId);
      const context = { healthServiceId, actor: SYSTEM, now: clock.now(), correlationId, causationId: eventId };
      await handler.run(data, { ...context, reads, isLastTry });
      stopTimer({ outcome: 'done' });
    } catch (error) {
      stopTimer({ outcome: 'failed' });
      const [now, failure] = [clock.now(), describeError(error).message];
      const after = (ms: number) => instantAt(Date.parse(now) + ms);
      // However long the log is away, or a read model takes to fill, that uses up none of a job's tries.
      if (error instanceof LogUnavailable || (error instanceof Refusal && error.code === 'UPGRADING'))
        return outbox.settle(ticket, { dueAt: after(WITHOUT_LOG_RETRY_MS), failure }, attempts);
      logger.error(isLastTry ? 'A job was given up' : 'A job failed and will be tried again', error, { job, eventId });
      const next = isLastTry ? { finishedAt: now } : { dueAt: after(2000 * 2 ** attempts) };
      return outbox.settle(ticket, { ...next, failure });
    }
    await outbox.settle(ticket, { finishedAt: clock.now(), failure: null });
  }

  const queue = await openQueue(config, logger, run);
  const news = new Wakeup();
  const stopListening = signals.on('jobs', news.wake);
  const dispatching = keepRunning('Dispatching jobs', logger, async (signal) => {
    const due = await outbox.takeDue(clock.now());
    if (due.length > 0) await queue.offer(due);
    if (due.length < OFFER_LIMIT && (await news.wait(POLL_MS, signal))) await pause(GATHER_MS, signal);
  });

  return {
    async close() {
      stopListening();
      await dispatching.close();
      await queue.close();
    },
  };
}
