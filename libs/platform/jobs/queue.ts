import type { Job, Queue, Worker } from 'bullmq';
import { unreachable, type Config } from '#platform/config';
import type { Logger } from '#platform/logging';
import { withDeadline } from '#platform/time';
import type { Ticket } from './outbox.js';

const NAME = 'errands';
const CLOSE_WITHIN_MS = 10_000;
/** How many jobs one worker runs at a time. */
export const WORKER_CONCURRENCY = 4;
/** A job whose worker died goes to another within about 15 seconds. */
const WORKER = { concurrency: WORKER_CONCURRENCY, lockDuration: 10_000, stalledInterval: 5000 };

export interface JobQueue {
  offer(tickets: (Ticket & { job: string })[]): Promise<void>;
  close(): Promise<void>;
}

/** BullMQ on Redis when `REDIS_URL` is set, and on its Postgres backend otherwise. Only a worker loads it. */
export async function openQueue(
  { settings }: Config,
  logger: Logger,
  run: (ticket: Ticket) => Promise<void>,
): Promise<JobQueue> {
  const processor = (job: Job<Ticket>) => run(job.data);
  const { queue, worker, disconnect } = settings.REDIS_URL
    ? await onRedis(settings.REDIS_URL, settings.EVENTSTORE_PREFIX, processor)
    : await onPostgres(settings.DATABASE_URL, processor);
  const report = (error: Error) => logger.error('The job queue reported a fault', error);
  queue.on('error', report);
  worker.on('error', report);

  return {
    async offer(tickets) {
      // The id keeps a ticket from being queued twice. Retries are the outbox's business, so BullMQ keeps nothing.
      const jobs = tickets.map(({ id, attempts, job }) => ({
        name: job,
        data: { id, attempts },
        opts: { jobId: `errand-${id}-${attempts}`, removeOnComplete: true, removeOnFail: true },
      }));
      await queue.addBulk(jobs);
    },
    async close() {
      await withDeadline(Promise.all([worker.close(), queue.close()]), CLOSE_WITHIN_MS).catch(report);
      disconnect();
    },
  };
}

type Processor = (job: Job<Ticket>) => Promise<void>;

interface Backend {
  queue: Pick<Queue, 'close'> & Emitter & { addBulk(jobs: Parameters<Queue<Ticket>['addBulk']>[0]): Promise<unknown> };
  worker: Pick<Worker, 'close'> & Emitter;
  disconnect: () => void;
}

interface Emitter {
  on(event: 'error', listener: (error: Error) => void): unknown;
}

async function onPostgres(connectionString: string, processor: Processor): Promise<Backend> {
  const { Queue, Worker, createPostgresBackend } = await import('bullmq');
  const connection = { connectionString, max: 3, migrate: true };
  const queue = new Queue(NAME, { connection }, createPostgresBackend);
  await queue.waitUntilReady();
  const worker = new Worker(
    NAME,
    (job) => processor(job as Job<Ticket>),
    { connection, ...WORKER },
    createPostgresBackend,
  );
  return { queue, worker, disconnect: () => undefined };
}

async function onRedis(url: string, prefix: string, processor: Processor): Promise<Backend> {
  const [{ Queue, Worker }, { Redis }] = await Promise.all([import('bullmq'), import('ioredis')]);
  // While Redis is away the producer fails at once and the outbox offers again; the consumer waits for it.
  const producer = new Redis(url, { lazyConnect: true, enableOfflineQueue: false });
  let fault: unknown;
  producer.on('error', (error) => (fault = error));
  try {
    await withDeadline(producer.connect(), 5000);
  } catch (error) {
    producer.disconnect();
    throw unreachable('Redis', 'REDIS_URL', url, fault ?? error);
  }
  const consumer = new Redis(url, { maxRetriesPerRequest: null });
  return {
    queue: new Queue<Ticket>(NAME, { connection: producer, prefix }),
    worker: new Worker<Ticket>(NAME, processor, { connection: consumer, prefix, ...WORKER }),
    disconnect() {
      producer.disconnect();
      consumer.disconnect();
    },
  };
}
