import { formatDay, sum, type Privilege } from '#kernel';
import type { Conditions } from '#reports/contract';
import { remembering } from './calendar.js';
import { NOT_RECORDED } from './grouping.js';
import type { Selection } from './selection.js';

export interface Drill {
  readonly measure: string;
  readonly where: Conditions;
  readonly part: 'numerator' | 'denominator';
}

const dayLabel = remembering(formatDay);

/** The rows that make a figure, latest first, each with what it adds: for a median, its value. */
export function drillDown(selection: Selection, drill: Drill, held: readonly Privilege[], most: number) {
  const { dataSet } = selection;
  const { kind, top, bottom, base } = selection.measure(drill.measure);
  const chosen = selection.where(drill.where);
  const isOfBase = drill.part === 'denominator' && base !== undefined;
  const [rows, tally] = isOfBase ? [chosen.base, base] : [chosen.rows, (drill.part === 'denominator' && bottom) || top];

  const counted = rows
    .flatMap((row, index) => {
      const counts = tally(row, rows[index - 1]);
      return counts === null ? [] : [{ row, counts }];
    })
    .sort((a, b) => (a.row.day < b.row.day ? 1 : a.row.day > b.row.day ? -1 : 0));
  const shown = counted
    .filter(({ row }) =>
      ((isOfBase ? undefined : dataSet.flagsFor?.(row)) ?? dataSet.seenBy).some((flag) => held.includes(flag)),
    )
    .slice(0, most);
  const totalOf = (some: typeof counted) => sum(some.map(({ counts }) => counts));

  const columns = ['ward', ...(isOfBase ? [] : dataSet.columns)].map((id) => selection.grouping(id));
  return {
    isMedian: kind === 'median',
    headers: ['Day', ...columns.map(({ label }) => label)],
    rows: shown.map(({ row, counts }) => ({
      patientId: row.patientId,
      cells: [dayLabel(row.day), ...columns.map(({ of }) => [of(row) ?? NOT_RECORDED].flat().join(', '))],
      counts,
    })),
    notShown: { count: counted.length - shown.length, counts: totalOf(counted) - totalOf(shown) },
  };
}
