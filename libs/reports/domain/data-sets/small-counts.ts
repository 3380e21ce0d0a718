import { groupBy, type Day } from '#kernel';
import {
  NOT_RECORDED,
  START_OF,
  by,
  countOf,
  dataSet,
  groupsOfRow,
  rowOf,
  wholeMonths,
  type DataSet,
  type Row,
} from '../engine/index.js';

export const LEAST_COUNT = 5;
export const NOT_NAMED = 'Not named';

/** The groups with enough rows to be named. If the rest come to too few, the smallest of these joins them. */
export function namedAmong(counts: ReadonlyMap<string, number>): Set<string> {
  const named = [...counts].sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
  const isSmall = (count = 0) => count > 0 && count < LEAST_COUNT;
  for (let rest = 0; isSmall(named.at(-1)?.[1]) || isSmall(rest);) {
    const smallest = named.pop();
    if (!smallest) break;
    rest += smallest[1];
  }
  return new Set(named.map(([key]) => key));
}

type Naming = (day: Day, key: string) => boolean;

/** The running month names nothing, since whoever watched it grow would learn of each row as it came. */
function naming<R extends Row>(rows: readonly R[], today: Day, keysOf: (row: R) => readonly string[]): Naming {
  const ended = rows.filter(({ day }) => day < START_OF.month(today));
  const named = new Map<Day, Set<string>>();
  for (const [month, own] of groupBy(ended, ({ day }) => START_OF.month(day))) {
    const counts = new Map<string, number>();
    for (const row of own) for (const key of keysOf(row)) counts.set(key, (counts.get(key) ?? 0) + countOf([row]));
    named.set(month, namedAmong(counts));
  }
  return (day, key) => named.get(START_OF.month(day))?.has(key) ?? false;
}

interface Named extends Row {
  /** Its groups, by grouping, as far as they may be named. */
  readonly names: Record<string, readonly string[]>;
}

const CAVEAT = `You may not see the patients behind these figures, so they are of whole months and cannot be filtered. A ward, drug or other group is named only for a month that has ended, in which it has ${LEAST_COUNT} or more. The rest are counted under "${NOT_NAMED}", so a group's count may be lower than its true one.`;

interface Shown {
  /** The data set's own groupings whose groups may be named. Ward and team always may be. */
  readonly named: readonly string[];
  /** Those that describe no patient, and are shown as they are. */
  readonly plain?: readonly string[];
  /** A grouping that divides the base too. The others' groups are named within each of its groups. */
  readonly outer?: string;
  /** Measures that pick out some of a group's patients, and so divide a figure as a grouping does. */
  readonly dividing?: readonly string[];
}

/**
 * What those who may not see a data set's rows get in its place. Each figure is a sum of months, and is divided in one
 * way at a time. So no period, filter or difference of totals ties fewer than five rows to a name.
 */
function withoutSmallCounts<R extends Row, Base extends Row>(
  exact: DataSet<R, Base>,
  { named, plain = [], outer, dividing = [] }: Shown,
): DataSet {
  const byName = (id: string, label: string) => by<Named>(label, ({ names }) => names[id] ?? []);
  const wardOf = ({ place }: Row) => place.wardAtSite ?? NOT_RECORDED;
  const teamOf = ({ place }: Row) => place.team ?? NOT_RECORDED;
  const outerGrouping = outer ? exact.baseGroupings?.[outer] : undefined;
  const outerOf = (row: Row) => (outerGrouping ? groupsOfRow(row as Base, outerGrouping).join() : '');

  return dataSet<R & Named, Base & Named>({
    label: exact.label,
    seenBy: [],
    columns: [],
    measures: exact.measures,
    whyLeftOut: exact.whyLeftOut?.bind(exact),
    scopeFor: (asked) => wholeMonths(asked),
    allows: (ids, measure) =>
      new Set(ids.filter((id) => !['time', 'trend', outer].includes(id))).size + Number(dividing.includes(measure)) <=
      1,
    groupings: Object.fromEntries(
      Object.entries(exact.groupings).map(([id, own]) => [id, plain.includes(id) ? own : byName(id, own.label)]),
    ),
    baseGroupings: outer && outerGrouping ? { [outer]: byName(outer, outerGrouping.label) } : undefined,
    async load(sources, reading) {
      const { rows, base = [], days } = await exact.load(sources, reading);
      const [isWardNamed, isTeamNamed] = [wardOf, teamOf].map((keyOf) =>
        naming(rows, sources.today, (row) => [keyOf(row)]),
      ) as [Naming, Naming];
      const outerNamings = outer
        ? [rows, base].map((some) => naming<Row>(some, sources.today, (row) => [outerOf(row)]))
        : [];
      const isOuterNamed = (row: Row) => outerNamings.every((isNamed) => isNamed(row.day, outerOf(row)));
      const byOuter = [...groupBy(rows.filter(isOuterNamed), outerOf)];
      const inner = Object.entries(exact.groupings)
        .filter(([id]) => named.includes(id))
        .map(([id, grouping]) => {
          const keysOf = (row: R) => groupsOfRow(row, grouping);
          const namings = new Map(byOuter.map(([key, own]) => [key, naming(own, sources.today, keysOf)]));
          const namesOf = (row: R) =>
            keysOf(row).map((key) => (namings.get(outerOf(row))?.(row.day, key) ? key : NOT_NAMED));
          return (row: R) => [id, [...new Set(namesOf(row))]] as const;
        });

      function shown<Own extends Row>(row: Own, names: Named['names']) {
        const ward = isWardNamed(row.day, wardOf(row)) ? row.place.wardAtSite : NOT_NAMED;
        const team = isTeamNamed(row.day, teamOf(row)) ? row.place.team : NOT_NAMED;
        const ofOuter = outer ? { [outer]: [isOuterNamed(row) ? outerOf(row) : NOT_NAMED] } : {};
        return rowOf(row, {
          day: START_OF.month(row.day),
          patientId: null,
          place: { site: null, ward, team, wardAtSite: ward },
          names: { ...names, ...ofOuter },
        });
      }
      return {
        rows: rows.map((row) => shown(row, Object.fromEntries(inner.map((namesOf) => namesOf(row))))),
        base: base.map((row) => shown(row, {})),
        days: [...new Set(days.map(START_OF.month))],
        isMonthly: true,
        caveats: [CAVEAT],
      };
    },
  });
}

/** For a data set behind a report that every account may open. `kpiUser` is given so that someone may count. */
export const openToAll = <R extends Row, Base extends Row>(exact: DataSet<R, Base>, shown: Shown) =>
  dataSet({ ...exact, countedBy: ['kpiUser'], forOthers: withoutSmallCounts(exact, shown) });
