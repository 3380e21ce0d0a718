import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Teardown } from '#platform/time';
import { median } from '../method.js';

const EVERY_MS = 2000;

/** The resident megabytes of every process that this one started, and of theirs. */
async function sizesMb(): Promise<Map<number, number>> {
  const { stdout } = await promisify(execFile)('ps', ['-e', '-o', 'pid=,ppid=,rss=']);
  const all = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const sizes = new Map([[process.pid, 0]]);
  for (const [parent] of sizes)
    for (const [pid = 0, ppid, kb = 0] of all) if (ppid === parent) sizes.set(pid, kb / 1024);
  sizes.delete(process.pid);
  return sizes;
}

/** Follows the memory of the whole deployment, Postgres included. Growth is asked of the `own` processes. */
export function watchMemory(teardown: Teardown, own: readonly (number | undefined)[]) {
  let samples: Map<number, number>[] = [];
  let peakMb = 0;
  const timer = setInterval(() => {
    void sizesMb().then((sizes) => {
      samples.push(sizes);
      peakMb = Math.max(peakMb, ...sizes.values());
    });
  }, EVERY_MS);
  teardown.add(() => clearInterval(timer));

  /** From the median of the run's fourth fifth to that of its last. */
  function growthOf(pid = 0): number {
    const sizes = samples.map((sample) => sample.get(pid) ?? NaN);
    const fifth = Math.floor(sizes.length / 5);
    return median(sizes.slice(-fifth)) - median(sizes.slice(-2 * fifth, -fifth));
  }
  return {
    startTiming: () => void (samples = []),
    figures: () => ({ peakMb, lateGrowthMb: Math.max(...own.map(growthOf)) }),
  };
}
