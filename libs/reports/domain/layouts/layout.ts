import type { Actor } from '#kernel';
import type { Conditions, View } from '#reports/contract';
import type { DATA_SETS } from '../data-sets/index.js';
import type { Layout, Work } from '../engine/index.js';

export type LayOut = (asked: Work & { reader: Actor }) => Layout | Promise<Layout>;

/** Short ways to write a report's parts, for one data set. */
export function from(dataSet: keyof typeof DATA_SETS, where: Conditions = []) {
  const view = (chart: View['chart'], title: string, groupings: string[], measures: string[]): View => ({
    title,
    dataSet,
    measures,
    groupings,
    where,
    chart,
  });
  return {
    headlines: (...measures: string[]) => ({ dataSet, measures, where }),
    bars: (title: string, grouping: string, ...measures: string[]) => view('bars', title, [grouping], measures),
    line: (title: string, ...measures: string[]) => view('line', title, ['trend'], measures),
    lines: (title: string, grouping: string, measure: string) => view('line', title, ['trend', grouping], [measure]),
    control: (title: string, measure: string) => view('control', title, ['time'], [measure]),
    monthly: (title: string, measure: string) => view('control', title, ['month'], [measure]),
    matrix: (title: string, down: string, across: string, measure: string) =>
      view('matrix', title, [down, across], [measure]),
    table: (title: string, groupings: string[], ...measures: string[]) => view('table', title, groupings, measures),
  };
}

export const only = (grouping: string, ...anyOf: string[]): Conditions => [{ grouping, anyOf }];
