import { groupBy } from '#kernel';
import { takesLock, type Connection, type Signals } from '#platform/database';
import { Wakeup, keepRunning, pause, withDeadline, type Running } from '#platform/time';
import { CheckpointMoved, UNFILLED, isOutdated, readCheckpoints } from './checkpoints.js';
import type { ProjectorParts } from './parts.js';
import { Subscription, type Subscriber } from './subscription.js';
import { startUpgradingReadModels } from './upgrade.js';
import { writerFor } from './writers.js';

const STANDBY_POLL_MS = 1000;
const SUPERVISE_MS = 5000;

/** Keeps the read models and the outbox up to date. One is active at a time; the others stand by. */
export function startProjector(parts: ProjectorParts & { signals: Signals }): Running {
  const upgrading = startUpgradingReadModels(parts);
  const projecting = keepRunning('The projector', parts.logger, (signal) =>
    parts.database.withConnection(async (lock) => {
      // A worker that has frozen stops asking, and so loses the lock.
      await lock.query(`set idle_session_timeout = '30s'`);
      while (!signal.aborted) {
        if (await takesLock(lock, 'projector')) return lead(parts, lock, signal);
        await pause(STANDBY_POLL_MS, signal);
      }
    }),
  );
  return {
    async close() {
      await Promise.all([upgrading.close(), projecting.close()]);
    },
  };
}

/** Runs subscriptions until they need to be grouped again: after a rebuild or a fault, once they have all met, or to try a follower that has stopped. */
async function lead(parts: ProjectorParts & { signals: Signals }, lock: Connection, stop: AbortSignal): Promise<void> {
  const redraw = new Wakeup();
  const stopListening = parts.signals.on('rebuilt', redraw.wake);
  const round = new AbortController();
  const faults: unknown[] = [];
  const work: Promise<void>[] = [];
  const start = (task: Promise<unknown>) =>
    work.push(
      task.then(
        () => undefined,
        (error: unknown) => {
          if (!(error instanceof CheckpointMoved)) faults.push(error);
          redraw.wake();
        },
      ),
    );

  try {
    const subscriptions = await drawLanes(parts, lock);
    for (const subscription of subscriptions) start(subscription.run(round.signal));

    while (!(await redraw.wait(SUPERVISE_MS, stop)) && !stop.aborted) {
      await withDeadline(lock.query('select 1'), SUPERVISE_MS);
      const active = subscriptions.filter((subscription) => !subscription.isEmpty);
      const places = new Set(active.map((subscription) => subscription.place.position));
      const haveMet = active.length > 1 && places.size === 1;
      if (haveMet || subscriptions.some((subscription) => subscription.hasLostSubscribers)) break;
    }
  } finally {
    stopListening();
    round.abort();
    await Promise.all(work);
  }
  if (faults.length > 0) throw faults[0];
}

async function drawLanes(parts: ProjectorParts, connection: Connection) {
  const checkpoints = await readCheckpoints(connection);
  // One that failed before is tried again: its cause may have been mended since.
  const subscribers = parts.catalogue.followers.map((follower): Subscriber => {
    const checkpoint = checkpoints.get(follower.name);
    if (!checkpoint) throw new Error(`${follower.name} has no checkpoint.`);
    return {
      checkpoint,
      write: writerFor(follower, 'public', parts, { isOutdated: isOutdated(follower, checkpoint) }),
      isAnnounced: follower.kind !== 'reaction' && checkpoint.version !== UNFILLED,
    };
  });

  return [...groupBy(subscribers, ({ checkpoint }) => checkpoint.position)].map(([position, together]) => {
    // A reaction that began at the log's end has counted fewer events than a projection beside it.
    const ordinal = Math.max(...together.map(({ checkpoint }) => checkpoint.ordinal));
    return new Subscription(parts, together, { position, ordinal });
  });
}
