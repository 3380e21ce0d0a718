import { setTimeout as pause } from 'node:timers/promises';

const PATIENCE_MS = 45_000;

/** Repeats `check` until it stops throwing. The limit only guards against a hang. */
export async function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await pause(25);
    }
  }
}
