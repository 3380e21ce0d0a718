import { keysOf } from '#kernel';
import { GRAINS, type Grain } from '#reports/contract';
import { START_OF, WEEKDAYS, weekdayOf } from './calendar.js';
import type { Row } from './row.js';

export const NOT_RECORDED = 'Not recorded';

export interface Grouping<R> {
  readonly label: string;
  /** A row that gives several keys is in each of those groups. */
  readonly of: (row: R) => string | null | readonly string[];
  /** Every group, in the order in which they are shown. Otherwise the largest comes first. */
  readonly order?: readonly string[];
  /** It only narrows a report, and is not offered in the generator. */
  readonly isHidden?: boolean;
  /** As a filter, it waits for the data set's `select`. */
  readonly appliesLast?: boolean;
  readonly grain?: Grain;
}

export const by = <R>(label: string, of: Grouping<R>['of'], order?: readonly string[]): Grouping<R> => ({
  ...{ label, of, order },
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
  ...{ label: GRAINS[grain], grain },
  of: ({ day }) => START_OF[grain](day),
});

export const TIME_GROUPINGS: Record<string, Grouping<Row>> = {
  ...Object.fromEntries(keysOf(GRAINS).map((grain) => [grain, byTime(grain)])),
  weekday: by('Day of the week', ({ day }) => WEEKDAYS[weekdayOf(day)] ?? null, WEEKDAYS),
};

export const PLACE_GROUPINGS: Record<string, Grouping<Row>> = {
  site: by('Site', ({ place }) => place.site),
  ward: by('Ward', ({ place }) => place.wardAtSite),
  team: by('Team', ({ place }) => place.team),
};

export function groupsIn<R>(rows: readonly R[], { of }: Grouping<R>): string[] {
  const found = new Set<string>();
  for (const row of rows) {
    const keys = of(row) ?? NOT_RECORDED;
    if (typeof keys === 'string') found.add(keys);
    else for (const key of keys) found.add(key);
  }
  return [...found];
}

export function within<R>(rows: readonly R[], { of }: Grouping<R>, anyOf: readonly string[]): R[] {
  const wanted = new Set(anyOf);
  return rows.filter((row) => {
    const keys = of(row) ?? NOT_RECORDED;
    return typeof keys === 'string' ? wanted.has(keys) : keys.some((key) => wanted.has(key));
  });
}
