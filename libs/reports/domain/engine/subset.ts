import { columnsOf, sumOf, type Tally } from './columns.js';
import { codedFor, groupsOfRow, type Grouping } from './grouping.js';
import type { Row } from './row.js';

let counting = new Int32Array();

/** 0, 1, 2 and so on. They are never changed, so all share one list. */
function everyPlace(count: number): Int32Array {
  if (counting.length < count) counting = new Int32Array(2 * count).map((_, place) => place);
  return counting.subarray(0, count);
}

/** Some of a list of rows, known by their places in it, so that grouping and adding up never touch the rows. */
export class Subset<R> {
  private readonly sums = new Map<Tally<R>, number>();

  constructor(
    readonly all: readonly R[],
    /** Rising. Left out, it is every row. */
    readonly places = everyPlace(all.length),
  ) {}

  get size(): number {
    return this.places.length;
  }

  get rows(): readonly R[] {
    return this.size === this.all.length ? this.all : Array.from(this.places, (place) => this.all[place] as R);
  }

  sum(tally: Tally<R>): number {
    const known = this.size === 0 ? 0 : this.sums.get(tally);
    if (known !== undefined) return known;
    for (const column of columnsOf(this.all, [tally]).values()) this.sums.set(tally, sumOf(column, this.places));
    return this.sums.get(tally) ?? 0;
  }
}

export const NO_ROWS = new Subset<Row>([]);

/** Gives the way to split any subset of `all` into its groups. */
export function splitterOf<R>(all: readonly R[], grouping: Grouping<R>): (some: Subset<R>) => Map<string, Subset<R>> {
  const { samples, codes } = codedFor(all, grouping);
  const groups = new Map<string, { size: number; places: Int32Array }>();
  const groupsOfCode = samples.map((row) =>
    groupsOfRow(row, grouping).map((key) => {
      const group = groups.get(key) ?? { size: 0, places: new Int32Array() };
      groups.set(key, group);
      return group;
    }),
  );

  return ({ places }) => {
    /** The first time through it only counts, and the second time it fills. */
    function deal(isFilling: boolean) {
      for (const group of groups.values()) group.size = 0;
      for (const place of places) {
        for (const group of groupsOfCode[codes[place] ?? 0] ?? []) {
          if (isFilling) group.places[group.size] = place;
          group.size++;
        }
      }
    }
    deal(false);
    const met = [...groups].filter(([, group]) => group.size > 0);
    for (const [, group] of met) group.places = new Int32Array(group.size);
    deal(true);
    return new Map(met.map(([key, group]) => [key, new Subset(all, group.places)]));
  };
}
