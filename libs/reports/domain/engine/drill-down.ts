import { formatDay, sum, type Privilege } from '#kernel';
import type { Conditions, Scope } from '#reports/contract';
import type { Sources } from '../sources.js';
import { remembering } from './calendar.js';
import type { DataSet } from './data-set.js';
import { NOT_RECORDED } from './grouping.js';
import { eachRowIn } from './reading.js';
import { weightOf } from './row.js';
import { select } from './select.js';
import { Selection } from './selection.js';

export interface Drill {
  readonly measure: string;
  readonly where: Conditions;
  readonly part: 'numerator' | 'denominator';
  /** The reader's flags. */
  readonly held: readonly Privilege[];
  readonly most: number;
}

const dayLabel = remembering(formatDay);

function countedIn(selection: Selection, { measure, where, part, held }: Drill) {
  const { dataSet } = selection;
  const { top, bottom, base } = selection.measure(measure);
  const chosen = selection.where(where);
  const isOfBase = part === 'denominator' && base !== undefined;
  const [rows, tally] = isOfBase ? [chosen.base, base] : [chosen.rows, (part === 'denominator' && bottom) || top];
  const counted = rows
    .flatMap((row, index) => {
      const counts = tally(row, rows[index - 1]);
      return counts === null ? [] : [{ row, counts }];
    })
    .sort((a, b) => (a.row.day < b.row.day ? 1 : a.row.day > b.row.day ? -1 : 0));
  const visible = counted.filter(({ row }) =>
    ((isOfBase ? undefined : dataSet.flagsFor?.(row)) ?? dataSet.seenBy).some((flag) => held.includes(flag)),
  );
  return { counted, visible, isOfBase };
}

/**
 * The rows that make a figure, latest first, each with what it adds: for a median, its value. The total comes from
 * rolled-up rows, and single ones are read only as far back as they will be shown.
 */
export async function drillDown(dataSet: DataSet, sources: Sources, scope: Scope, drill: Drill) {
  const [groupings, measures] = [drill.where.map(({ grouping }) => grouping), [drill.measure]];
  const whole = await select(dataSet, sources, scope, { groupings, measures });
  const { counted, visible, isOfBase } = countedIn(whole, drill);

  let shown = visible.slice(0, drill.most);
  if (shown.some(({ row }) => row.weight !== undefined)) {
    let room = drill.most;
    const last = dataSet.select ? undefined : visible.find(({ row }) => (room -= weightOf(row)) <= 0);
    const loaded = await dataSet.load(
      sources,
      eachRowIn(scope, measures, { from: last?.row.day ?? scope.from, to: scope.to }),
    );
    shown = countedIn(new Selection(dataSet, loaded, scope, sources.today), drill).visible.slice(0, drill.most);
  }
  const totalOf = (some: typeof counted) => sum(some.map(({ row, counts }) => counts * weightOf(row)));
  const count = Math.max(0, sum(counted.map(({ row }) => weightOf(row))) - shown.length);

  const { kind, label } = whole.measure(drill.measure);
  const columns = [...(dataSet.isPlaceless ? [] : ['ward']), ...(isOfBase ? [] : dataSet.columns)].map((id) =>
    whole.grouping(id),
  );
  return {
    label,
    isMedian: kind === 'median',
    headers: ['Day', ...columns.map((column) => column.label)],
    rows: shown.map(({ row, counts }) => ({
      patientId: row.patientId,
      cells: [dayLabel(row.day), ...columns.map(({ of }) => [of(row) ?? NOT_RECORDED].flat().join(', '))],
      counts,
    })),
    notShown: { count, counts: count > 0 ? totalOf(counted) - totalOf(shown) : 0 },
  };
}
