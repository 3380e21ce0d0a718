import { keysOf } from '#kernel';
import { GRAINS, type Grain } from '#reports/contract';
import { START_OF, WEEKDAYS, weekdayOf } from './calendar.js';
import { codedByAll, passing } from './columns.js';
import { dayOfRow, placeOfRow, type Place, type Row } from './row.js';

export const NOT_RECORDED = 'Not recorded';

export interface Grouping<R> {
  readonly label: string;
  /** A row that gives several keys is in each of those groups. */
  readonly of: (row: R) => string | null | readonly string[];
  /** All that `of` depends on. Groupings that share this go through the rows only once between them. */
  readonly through?: readonly ((row: R) => unknown)[];
  /** Every group, in the order in which they are shown. Otherwise the largest comes first. */
  readonly order?: readonly string[];
  /** Whether some other words, in a filter or a condition, stand for a row's group. */
  accepts?(row: R, words: string): boolean;
  /** It only narrows a report, and is not offered in the generator. */
  readonly isHidden?: boolean;
  /** As a filter, it waits for the data set's `select`. */
  readonly appliesLast?: boolean;
  readonly grain?: Grain;
}

export const by = <R>(label: string, of: Grouping<R>['of'], order?: readonly string[]): Grouping<R> => ({
  label,
  of,
  order,
});

/** By a coded field, whose table of labels gives the order too. */
export const byCode = <R, Code extends string>(
  label: string,
  labels: Record<Code, string>,
  codeOf: (row: R) => Code | null,
): Grouping<R> =>
  by(
    label,
    (row) => {
      const code = codeOf(row);
      return code && labels[code];
    },
    Object.values(labels),
  );

export const byYesOrNo = <R>(label: string, test: (row: R) => boolean | null): Grouping<R> =>
  by(label, (row) => ({ true: 'Yes', false: 'No' })[String(test(row))] ?? null, ['Yes', 'No']);

/** `bands` gives each band's upper end, in rising order. A row with no amount is in none. */
export const byBands = <R>(label: string, bands: Record<string, number>, amountOf: (row: R) => number | null) =>
  by<R>(
    label,
    (row) => {
      const amount = amountOf(row);
      return (amount !== null && Object.entries(bands).find(([, most]) => amount <= most)?.[0]) || [];
    },
    Object.keys(bands),
  );

export const byTime = (grain: Grain): Grouping<Row> => ({
  label: GRAINS[grain],
  grain,
  of: ({ day }) => START_OF[grain](day),
  through: [dayOfRow],
});

export const TIME_GROUPINGS: Record<string, Grouping<Row>> = {
  ...Object.fromEntries(keysOf(GRAINS).map((grain) => [grain, byTime(grain)])),
  weekday: by('Day of the week', ({ day }) => WEEKDAYS[weekdayOf(day)] ?? null, WEEKDAYS),
};

const byPlace = (label: string, part: keyof Place): Grouping<Row> => ({
  label,
  of: ({ place }) => place[part],
  through: [placeOfRow],
});

export const PLACE_GROUPINGS: Record<string, Grouping<Row>> = {
  site: byPlace('Site', 'site'),
  ward: byPlace('Ward', 'wardAtSite'),
  team: byPlace('Team', 'team'),
};

export const codedFor = <R>(rows: readonly R[], { through, of }: Grouping<R>) => codedByAll(rows, through ?? [of]);

export function groupsOfRow<R>(row: R, { of }: Grouping<R>): readonly string[] {
  const keys = of(row) ?? NOT_RECORDED;
  return typeof keys === 'string' ? [keys] : keys;
}

export function groupsIn<R>(rows: readonly R[], grouping: Grouping<R>): string[] {
  const found = new Set<string>();
  for (const row of codedFor(rows, grouping).samples) for (const key of groupsOfRow(row, grouping)) found.add(key);
  return [...found];
}

export function within<R>(rows: readonly R[], grouping: Grouping<R>, anyOf: readonly string[]): readonly R[] {
  const wanted = new Set(anyOf);
  return passing(
    rows,
    codedFor(rows, grouping),
    (row) =>
      groupsOfRow(row, grouping).some((key) => wanted.has(key)) ||
      anyOf.some((words) => grouping.accepts?.(row, words)),
  );
}
