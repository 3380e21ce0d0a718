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
  const numbers = new Map<string, number>();
  const numberOf = (key: string) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  /** The groups of each code in turn, and where each code's groups start. */
  const groups: number[] = [];
  const starts = new Int32Array(samples.length + 1);
  samples.forEach((row, code) => (starts[code + 1] = groups.push(...groupsOfRow(row, grouping).map(numberOf))));

  /** Moves each group's mark on by its size. With `dealt`, it also puts each place at its group's mark. */
  function deal(places: Int32Array, marks: Int32Array, dealt?: Int32Array): void {
    for (let index = 0; index < places.length; index++) {
      const place = places[index] ?? 0;
      const code = codes[place] ?? 0;
      for (let at = starts[code] ?? 0, end = starts[code + 1] ?? 0; at < end; at++) {
        const group = groups[at] ?? 0;
        const mark = marks[group] ?? 0;
        if (dealt) dealt[mark] = place;
        marks[group] = mark + 1;
      }
    }
  }

  return ({ places }) => {
    const sizes = new Int32Array(numbers.size);
    deal(places, sizes);
    let total = 0;
    const marks = sizes.map((size) => (total += size) - size);
    const dealt = new Int32Array(total);
    deal(places, marks, dealt);
    const split = new Map<string, Subset<R>>();
    for (const [key, group] of numbers) {
      const [size = 0, end = 0] = [sizes[group], marks[group]];
      if (size > 0) split.set(key, new Subset(all, dealt.subarray(end - size, end)));
    }
    return split;
  };
}
