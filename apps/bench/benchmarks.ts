import type { Teardown } from '#platform/time';

interface Benchmark {
  /** Whatever it starts, it adds to `teardown`. */
  readonly measure: (teardown: Teardown) => Promise<Record<string, number>>;
}

export const BENCHMARKS = {
  backtest: () => import('./backtest.js'),
  chat: () => import('./chat.js'),
  commands: () => import('./commands.js'),
  import: () => import('./import.js'),
  lists: () => import('./lists.js'),
  live: () => import('./live.js'),
  load: () => import('./load/index.js'),
  'long-stay': () => import('./long-stay.js'),
  pathways: () => import('./pathways.js'),
  rebuild: () => import('./rebuild.js'),
  replay: () => import('./replay.js'),
  reports: () => import('./reports.js'),
  search: () => import('./search.js'),
  vancomycin: () => import('./vancomycin.js'),
} satisfies Record<string, () => Promise<Benchmark>>;
