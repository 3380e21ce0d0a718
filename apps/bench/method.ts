const WARM_MS = 10_000;
const ROUNDS = 5;

/** The nearest-rank percentile. */
export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

export const median = (values: readonly number[]) => percentile(values, 50);

/** Milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedMs = performance.now();
  await work();
  return performance.now() - startedMs;
}

/** The time of each of `count` runs. `before` is not timed. */
export async function repeated(
  count: number,
  work: (index: number) => Promise<unknown>,
  before?: () => Promise<unknown>,
): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) {
    await before?.();
    times.push(await timed(() => work(times.length)));
  }
  return times;
}

/** Warms up, then runs ours and the floor in turn, five times, so that both meet the same machine. */
export async function alternate<Result>(ours: () => Promise<Result>, floor: () => Promise<Result>) {
  for (const work of [ours, floor]) {
    const warmAtMs = performance.now() + WARM_MS;
    while (performance.now() < warmAtMs) await work();
  }
  const rounds: { ours: Result; floor: Result }[] = [];
  while (rounds.length < ROUNDS) rounds.push({ ours: await ours(), floor: await floor() });
  return {
    rounds,
    /** The median of a figure over the rounds. */
    medianOf: (figure: (round: { ours: Result; floor: Result }) => number) => median(rounds.map(figure)),
  };
}
