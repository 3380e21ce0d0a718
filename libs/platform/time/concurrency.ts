/** Runs work for the same key one at a time, in the order it was asked for. */
export class KeyedLock {
  private readonly lastInLine = new Map<string, Promise<unknown>>();

  run<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const turn = (this.lastInLine.get(key) ?? Promise.resolve()).then(work);
    const leave = () => this.lastInLine.get(key) === over && this.lastInLine.delete(key);
    const over: Promise<unknown> = turn.then(leave, leave);
    this.lastInLine.set(key, over);
    return turn;
  }
}

/**
 * Runs `work` on each item, `width` at a time. After a failure it starts no more, and throws once all have settled,
 * which `p-map` does not wait for: a retry would then run beside the writes of the try that failed.
 */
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
