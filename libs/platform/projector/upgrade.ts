import { isOutage, takesLock, type Connection } from '#platform/database';
import { LogUnavailable } from '#platform/event-log';
import { keepRunning, pause, type Running } from '#platform/time';
import { outdatedAmong, readCheckpoints } from './checkpoints.js';
import type { ProjectorParts } from './lane.js';
import { rebuildHoldingLock } from './rebuild.js';

const LOCK_POLL_MS = 1000;
/** An event that cannot be folded will fail again, and each try reads the log up to it. */
const RETRY_MS = 60_000;

/**
 * Rebuilds the read models that this release has added or changed. It runs apart from the projector, which keeps their
 * present tables up to date meanwhile, so that neither waits for the other or starts again because of it.
 */
export function startUpgradingReadModels(parts: ProjectorParts): Running {
  const { database, catalogue, logger } = parts;
  const findOutdated = async () => outdatedAmong(catalogue.projections, await readCheckpoints(database.pool));

  async function rebuildIfFree(connection: Connection, signal: AbortSignal): Promise<void> {
    if (!(await takesLock(connection, 'rebuild'))) return pause(LOCK_POLL_MS, signal);
    // Whoever last held the lock may have done the work.
    const outdated = await findOutdated();
    if (outdated.length > 0) await rebuildHoldingLock(parts, connection, outdated, { signal });
  }

  return keepRunning('Upgrading the read models', logger, async (signal) => {
    if ((await findOutdated()).length === 0) return pause(RETRY_MS, signal);
    try {
      await database.withConnection((connection) => rebuildIfFree(connection, signal));
    } catch (error) {
      if (signal.aborted || isOutage(error) || error instanceof LogUnavailable) throw error;
      logger.error('The read models that this release changed could not be rebuilt', error);
      await pause(RETRY_MS, signal);
    }
  });
}
