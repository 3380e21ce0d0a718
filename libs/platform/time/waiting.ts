import { setImmediate as nextTurn } from 'node:timers/promises';

/** Lets one waiter sleep until there is news. A ring while nobody waits is kept for the next wait. */
export class Wakeup {
  private rung = false;
  private wake: (() => void) | undefined;

  readonly wake = (): void => {
    this.rung = true;
    this.wake?.();
  };

  /** Resolves on a ring, after `timeoutMs`, or when `signal` aborts. Says whether it rang. */
  async wait(timeoutMs: number, signal?: AbortSignal): Promise<boolean> {
    if (!this.rung && !signal?.aborted) {
      await new Promise<void>((resolve) => {
        const wake = () => {
          clearTimeout(timer);
          signal?.removeEventListener('abort', wake);
          this.wake = undefined;
          resolve();
        };
        const timer = setTimeout(wake, timeoutMs);
        signal?.addEventListener('abort', wake);
        this.wake = wake;
      });
    }
    const rang = this.rung;
    this.rung = false;
    return rang;
  }
}

export async function pause(ms: number, signal?: AbortSignal): Promise<void> {
  await new Wakeup().wait(ms, signal);
}

const LONGEST_BREATH_MS = 4;

/** For long work in small steps: awaiting the function after each lets other requests in every few milliseconds. */
export function yielder(): () => Promise<void> | undefined {
  let sinceMs = performance.now();
  async function yieldIfDue() {
    await nextTurn();
    sinceMs = performance.now();
  }
  return () => (performance.now() - sinceMs < LONGEST_BREATH_MS ? undefined : yieldIfDue());
}

export async function withDeadline<Result>(work: Promise<Result>, ms: number): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`no answer within ${ms / 1000} s`)), ms);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}

/** Runs work for the same key one at a time, in the order it was asked for. */
export class KeyedLock {
  private readonly lastInLine = new Map<string, Promise<unknown>>();

  take<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const turn = (this.lastInLine.get(key) ?? Promise.resolve()).then(work);
    const leave = () => this.lastInLine.get(key) === over && this.lastInLine.delete(key);
    const over: Promise<unknown> = turn.then(leave, leave);
    this.lastInLine.set(key, over);
    return turn;
  }
}

/** Runs `work` on each item, `width` at a time. After a failure it starts no more, and throws once all have settled. */
export async function inParallel<Item>(
  items: Iterable<Item>,
  width: number,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  // A generator, so that the runner that fails closes it for the others.
  const queue = (function* () {
    yield* items;
  })();
  const run = async () => {
    for (const item of queue) await work(item);
  };
  for (const result of await Promise.allSettled(Array.from({ length: width }, run))) {
    if (result.status === 'rejected') throw result.reason;
  }
}
