import type { Logger } from '#platform/logging';
import { pause } from './waits.js';

const FIRST_RETRY_MS = 100;
const SLOWEST_RETRY_MS = 3000;

export interface Running {
  close(): Promise<void>;
}

/** Runs `round` again and again until stopped. After a failure it logs, backs off and carries on. */
export function keepRunning(name: string, logger: Logger, round: (signal: AbortSignal) => Promise<unknown>): Running {
  const controller = new AbortController();
  const { signal } = controller;
  const stopped = () => signal.aborted;

  const finished = (async () => {
    let retryMs = FIRST_RETRY_MS;
    while (!stopped()) {
      const startedMs = performance.now();
      try {
        await round(signal);
        retryMs = FIRST_RETRY_MS;
      } catch (error) {
        if (stopped()) return;
        if (performance.now() - startedMs > 60_000) retryMs = FIRST_RETRY_MS;
        logger.error(`${name} failed and will try again`, error);
        await pause(retryMs, signal);
        // oxlint-disable-next-line no-useless-assignment -- The next failure reads it.
        retryMs = Math.min(retryMs * 2, SLOWEST_RETRY_MS);
      }
    }
  })();

  return {
    async close() {
      controller.abort();
      await finished;
    },
  };
}
