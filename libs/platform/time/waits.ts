import { setImmediate, setTimeout } from 'node:timers/promises';
import pTimeout from 'p-timeout';

/** Ends early, without an error, when `signal` aborts. */
export const pause = (ms: number, signal?: AbortSignal): Promise<void> =>
  setTimeout(ms, undefined, { signal }).catch(() => undefined);

export const withDeadline = <Result>(work: Promise<Result>, ms: number): Promise<Result> =>
  pTimeout(work, { milliseconds: ms, message: `no answer within ${ms / 1000} s` });

const LONGEST_WITHOUT_YIELDING_MS = 4;

/** For long work in small steps: awaiting the function after each lets other requests in every few milliseconds. */
export function yielder(): () => Promise<void> | undefined {
  let sinceMs = performance.now();
  async function yieldNow() {
    await setImmediate();
    sinceMs = performance.now();
  }
  return () => (performance.now() - sinceMs < LONGEST_WITHOUT_YIELDING_MS ? undefined : yieldNow());
}
