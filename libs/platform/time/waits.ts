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

const LONGEST_GIVING_WAY_MS = 20;
const IDLE_UNDER_MS = 0.3;

/**
 * For long work in larger steps. A command needs many turns of the event loop, and would wait for a step before each.
 * So this lasts while the loop has other work, and takes no time when it has none.
 */
export async function giveWay(): Promise<void> {
  const deadline = performance.now() + LONGEST_GIVING_WAY_MS;
  for (let turn = 0; ; turn++) {
    const before = performance.eventLoopUtilization();
    await (turn === 0 ? setImmediate() : pause(1));
    if (performance.eventLoopUtilization(before).active < IDLE_UNDER_MS || performance.now() > deadline) return;
  }
}
