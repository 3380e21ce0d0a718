import type { Grain, Period, Scope } from '#reports/contract';
import type { Sources } from '../sources.js';
import type { DataSet } from './data-set.js';
import { rolledUpIn } from './reading.js';
import { Selection } from './selection.js';

const FINEST_FIRST = ['day', 'week'] as const;

function finestGrainOf(selection: Selection, groupings: readonly string[]): Grain {
  const grains = groupings.map((id) => (id === 'weekday' ? 'day' : selection.grouping(id).grain));
  return FINEST_FIRST.find((grain) => grains.includes(grain)) ?? 'month';
}

/** A data set's rows in `period`, rolled up as far as these groupings allow. */
export async function select(
  dataSet: DataSet,
  sources: Sources,
  scope: Scope,
  { groupings, measures }: Record<'groupings' | 'measures', readonly string[]>,
  period: Period = scope,
): Promise<Selection> {
  const selectBy = async (grain: Grain) =>
    new Selection(
      dataSet,
      await dataSet.load(sources, { ...rolledUpIn(scope, measures, period, grain), groupings }),
      scope,
      sources.today,
    );
  const expected = finestGrainOf(new Selection(dataSet, { rows: [], days: [] }, scope, sources.today), groupings);
  const selection = await selectBy(expected);
  // Time is drawn in shorter steps when the data fill only a part of the period.
  const needed = finestGrainOf(selection, groupings);
  return needed === expected || needed === 'month' ? selection : selectBy(needed);
}
