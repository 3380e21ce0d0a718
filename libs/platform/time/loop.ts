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
    let failures = 0;
    while (!stopped()) {
      const startedMs = performance.now();
      try {
        await round(signal);
        failures = 0;
      } catch (error) {
        if (stopped()) return;
        if (performance.now() - startedMs > 60_000) failures = 0;
        logger.error(`${name} failed and will try again`, error);
        await pause(Math.min(FIRST_RETRY_MS * 2 ** failures++, SLOWEST_RETRY_MS), signal);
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
