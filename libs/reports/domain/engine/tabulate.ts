import { Refusal, formatNumber, unique } from '#kernel';
import type { Group, View } from '#reports/contract';
import { STEP_LABEL, stepsAtLeast, stepsOf } from './calendar.js';
import { NO_DATA, figuresOf, measured, type Subsets } from './measure.js';
import type { Row } from './row.js';
import type { Selection } from './selection.js';
import { NO_ROWS, splitterOf } from './subset.js';

export const MOST_GROUPS = 5000;

const tooHeavy = (most: number) =>
  new Refusal(
    'REPORT_TOO_HEAVY',
    `This would make more than ${formatNumber(most)} groups, so it was stopped. Use a shorter period, longer steps or fewer groupings.`,
  );

type Rows = Subsets<Row, Row>;

interface Part extends Rows {
  readonly keys: string[];
  readonly labels: string[];
  readonly hasData: boolean;
  /** False for a step of time that the period cuts short. */
  readonly isWhole: boolean;
}

/** Each group of a view with its figures. A view with no groupings has one group. */
export function tabulate(selection: Selection, view: Omit<View, 'title'>, most = MOST_GROUPS) {
  const measures = view.measures.map((id) => selection.measure(id));
  const whole: Part = {
    ...measured(measures, selection.where(view.where)),
    keys: [],
    labels: [],
    hasData: selection.hasData,
    isWhole: true,
  };

  const figuresIn = (part: Rows) => figuresOf(measures, part);
  const leading = figuresIn(whole).findIndex(({ value }) => value !== null);
  // To rank by a figure that may be withheld would give it away.
  const sizeOf = (part: Rows) =>
    (measures[leading]?.least ? null : figuresOf(measures.slice(leading, leading + 1), part)[0]?.value) ?? -1;

  // A line or a heat map shows its gaps. A long table lists only what there is.
  const showsGaps =
    view.groupings.length === 1 || view.chart === 'line' || (view.chart === 'matrix' && !measures[0]?.least);

  let parts = [whole];
  for (const id of view.groupings) {
    const divide = divider(selection, id, whole, sizeOf, showsGaps, most);
    const divided: Part[] = [];
    for (const part of parts) {
      for (const each of divide(part)) if (divided.push(each) > most) throw tooHeavy(most);
    }
    parts = divided;
  }
  return parts.map((part): Group & { isWhole: boolean } => ({
    keys: part.keys,
    labels: part.labels,
    isWhole: part.isWhole,
    figures: part.hasData ? figuresIn(part) : measures.map(() => NO_DATA),
  }));
}

function divider(
  selection: Selection,
  id: string,
  whole: Rows,
  sizeOf: (part: Rows) => number,
  showsGaps: boolean,
  most: number,
): (part: Part) => Part[] {
  const [grouping, ofBase] = [selection.grouping(id), selection.baseGrouping(id)];
  const { grain, order } = grouping;
  const [splitRows, splitBase] = [splitterOf(whole.rows.all, grouping), ofBase && splitterOf(whole.base.all, ofBase)];
  const divide = ({ rows, base }: Rows) => {
    const [own, bases] = [splitRows(rows), splitBase?.(base)];
    const at = (key: string): Rows => ({
      rows: own.get(key) ?? NO_ROWS,
      base: bases ? (bases.get(key) ?? NO_ROWS) : base,
    });
    return { at, keys: unique([...own.keys(), ...(bases?.keys() ?? [])]) };
  };
  const all = divide(whole);

  let slots: { key: string; label: string; hasData: boolean; isWhole: boolean }[];
  if (grain) {
    if (stepsAtLeast(selection.drawn, grain) > most) throw tooHeavy(most);
    const hasDataIn = selection.hasDataIn(grain);
    slots = stepsOf(selection.drawn, grain).map(({ start, whole: isWhole }) => ({
      key: start,
      hasData: hasDataIn(start),
      isWhole,
      label: STEP_LABEL[grain](start) + (isWhole ? '' : ' (part)'),
    }));
  } else {
    const largestFirst = all.keys
      .map((key) => ({ key, size: sizeOf(all.at(key)) }))
      .sort((a, b) => b.size - a.size || a.key.localeCompare(b.key))
      .map(({ key }) => key);
    const keys = all.keys.length > 0 ? unique([...(order ?? []), ...largestFirst]) : [];
    slots = keys.map((key) => ({ key, label: key, hasData: true, isWhole: true }));
  }

  return (part) => {
    const { at } = part === whole ? all : divide(part);
    return slots.flatMap(({ key, label, hasData, isWhole }) => {
      const { rows, base } = at(key);
      if (!showsGaps && rows.size === 0) return [];
      const [keys, labels] = [part.keys.concat(key), part.labels.concat(label)];
      return { rows, base, keys, labels, hasData: part.hasData && hasData, isWhole: part.isWhole && isWhole };
    });
  };
}
