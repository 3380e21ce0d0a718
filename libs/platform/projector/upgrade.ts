import type { Projection } from '#kernel';
import { isOutage, takesLock, type Connection } from '#platform/database';
import { LogUnavailable } from '#platform/event-log';
import { keepRunning, pause, type Running } from '#platform/time';
import { outdatedAmong, readCheckpoints } from './checkpoints.js';
import type { ProjectorParts } from './parts.js';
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

  /** False if they cannot be folded. An outage is thrown. */
  async function tryRebuilding(
    projections: Projection[],
    connection: Connection,
    signal: AbortSignal,
  ): Promise<boolean> {
    try {
      await rebuildHoldingLock(parts, connection, projections, { signal });
      return true;
    } catch (error) {
      if (signal.aborted || isOutage(error) || error instanceof LogUnavailable) throw error;
      logger.error('Read models that this release changed could not be rebuilt', error, {
        names: projections.map(({ name }) => name).join(),
      });
      return false;
    }
  }

  /** Returns how long to wait before looking again. */
  async function rebuildIfFree(connection: Connection, signal: AbortSignal): Promise<number> {
    if (!(await takesLock(connection, 'rebuild'))) return LOCK_POLL_MS;
    // Whoever last held the lock may have done the work.
    const outdated = await findOutdated();
    if (outdated.length === 0 || (await tryRebuilding(outdated, connection, signal))) return 0;
    // The one that is at fault must not hold back the others.
    if (outdated.length > 1) for (const projection of outdated) await tryRebuilding([projection], connection, signal);
    return RETRY_MS;
  }

  return keepRunning('Upgrading the read models', logger, async (signal) => {
    const isDue = (await findOutdated()).length > 0;
    await pause(
      isDue ? await database.withConnection((connection) => rebuildIfFree(connection, signal)) : RETRY_MS,
      signal,
    );
  });
}
