import { groupBy, type Projection } from '#kernel';
import type { Connection, Signals } from '#platform/database';
import { Bell, keepRunning, pause, withDeadline, type Running } from '#platform/time';
import { CheckpointMoved, readCheckpoints, recordFailure } from './checkpoints.js';
import { Lane, type ProjectorParts } from './lane.js';
import { rebuild } from './rebuild.js';
import { writerFor } from './writers.js';

const STANDBY_POLL_MS = 1000;
const SUPERVISE_MS = 5000;

/** Keeps the read models and the outbox up to date. One is active at a time; the others stand by. */
export function startProjector(parts: ProjectorParts & { signals: Signals }): Running {
  return keepRunning('The projector', parts.logger, (signal) =>
    parts.database.withConnection(async (lock) => {
      // A worker that has frozen stops asking, and so loses the lock.
      await lock.query(`set idle_session_timeout = '30s'`);
      while (!signal.aborted) {
        const { rows } = await lock.query<{ held: boolean }>(
          `select pg_try_advisory_lock(hashtextextended('projector', 0)) as held`,
        );
        if (rows[0]?.held) return lead(parts, lock, signal);
        await pause(STANDBY_POLL_MS, signal);
      }
    }),
  );
}

/** Runs lanes until they need to be drawn again: after a rebuild or a fault, once they have all met, or to try a follower that has stopped. */
async function lead(parts: ProjectorParts & { signals: Signals }, lock: Connection, stop: AbortSignal): Promise<void> {
  const redraw = new Bell();
  const stopListening = parts.signals.on('rebuilt', redraw.ring);
  const round = new AbortController();
  const faults: unknown[] = [];
  const work: Promise<void>[] = [];
  const start = (task: Promise<unknown>) =>
    work.push(
      task.then(
        () => undefined,
        (error: unknown) => {
          if (!(error instanceof CheckpointMoved)) faults.push(error);
          redraw.ring();
        },
      ),
    );

  try {
    const { lanes, outdated } = await drawLanes(parts, lock);
    for (const lane of lanes) start(lane.run(round.signal));
    if (outdated.length > 0) start(rebuildOutdated(parts, outdated, round.signal));

    while (!(await redraw.wait(SUPERVISE_MS, stop)) && !stop.aborted) {
      await withDeadline(lock.query('select 1'), SUPERVISE_MS);
      const active = lanes.filter((lane) => !lane.isEmpty);
      const places = new Set(active.map((lane) => lane.place.position));
      const haveMet = active.length > 1 && places.size === 1;
      if ((haveMet || lanes.some((lane) => lane.hasLostRiders)) && outdated.length === 0) break;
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
  const outdated: Projection[] = [];
  const riders = [];
  for (const follower of parts.catalogue.followers) {
    const checkpoint = checkpoints.get(follower.name);
    if (!checkpoint) throw new Error(`${follower.name} has no checkpoint.`);
    if (follower.kind !== 'reaction' && follower.version !== checkpoint.version) {
      outdated.push(follower);
      await recordFailure(connection, checkpoint, 'Waiting to be rebuilt for this release');
    } else {
      // One that failed before is tried again: its cause may have been mended since.
      riders.push({ checkpoint, write: writerFor(follower, 'public', parts.vault) });
    }
  }

  const lanes = [...groupBy(riders, ({ checkpoint }) => checkpoint.position)].map(([position, together]) => {
    // A reaction that began at the log's end has counted fewer events than a projection beside it.
    const ordinal = Math.max(...together.map(({ checkpoint }) => checkpoint.ordinal));
    return new Lane(parts, together, { position, ordinal });
  });
  return { lanes, outdated };
}

async function rebuildOutdated(parts: ProjectorParts, outdated: Projection[], signal: AbortSignal): Promise<void> {
  try {
    await rebuild(parts, outdated, { signal });
  } catch (error) {
    // The other projections carry on, and the screens that read these say that they are stale.
    if (!signal.aborted) parts.logger.error('Outdated read models could not be rebuilt', error);
  }
}
