import { unique } from '#kernel';
import type { Figure, MeasureInfo } from '#reports/contract';
import { NOT_RECORDED, type Grouping } from './grouping.js';
import type { Row } from './row.js';

/** What a row adds to a figure, or null if it is no part of it. `previous` lets a run of like rows count once. */
export type Tally<R> = (row: R, previous: R | undefined) => number | null;

export interface Measure<R, Base = Row> extends Omit<MeasureInfo, 'id'> {
  /** For a median, each row's value. */
  readonly top: Tally<R>;
  readonly bottom?: Tally<R>;
  /** A denominator from other rows than the numerator's, such as bed days. */
  readonly base?: Tally<Base>;
  /** An `amount` is a sum that has no value when none of its rows has. */
  readonly kind: 'sum' | 'amount' | 'share' | 'ratio' | 'median';
  readonly per?: number;
  /** With a smaller denominator than this, the figure is withheld. */
  readonly least?: number;
  /** These rows cannot give it, as dispensing cannot give days of therapy. */
  readonly isUnavailable?: boolean;
}

type Test<R> = (row: R) => boolean;
const always = () => true;

export const each =
  <R>(test: Test<R> = always): Tally<R> =>
  (row) =>
    test(row) ? 1 : null;

/** Counts each run of like rows once. Like rows must stand together. */
export const eachRun =
  <R>(alike: (row: R, previous: R) => boolean): Tally<R> =>
  (row, previous) =>
    previous && alike(row, previous) ? null : 1;

export const samePatientDay = (a: Row, b: Row) => a.day === b.day && a.patientId === b.patientId;

export function total<R>(label: string, how: string, top: Tally<R>, unit = '', decimals = 0): Measure<R> {
  return { kind: 'sum', label, how, top, unit, decimals, outOf: null };
}

export function amount<R>(label: string, how: string, top: Tally<R>, unit: string, decimals = 1): Measure<R> {
  return { ...total(label, how, top, unit, decimals), kind: 'amount' };
}

export const count = <R>(label: string, how: string, test?: Test<R>) => total(label, how, each(test));

/** The percentage of the rows that pass `among` which also pass `test`. */
export function share<R>(
  label: string,
  how: string,
  test: Test<R>,
  outOf: string,
  among: Test<R> = always,
): Measure<R> {
  const top = each<R>((row) => among(row) && test(row));
  return { kind: 'share', label, how, top, bottom: each(among), per: 100, unit: '%', decimals: 1, outOf };
}

export function ratio<R, Base = Row>(
  label: string,
  how: string,
  parts: Pick<Measure<R, Base>, 'top' | 'bottom' | 'base' | 'per' | 'unit'> & { outOf: string },
): Measure<R, Base> {
  return { kind: 'ratio', label, how, decimals: 1, ...parts };
}

export function median<R>(label: string, how: string, top: Tally<R>, unit: string, outOf: string): Measure<R> {
  return { kind: 'median', label, how, top, unit, decimals: 1, outOf };
}

export const NO_DATA: Figure = { value: null, numerator: null, denominator: null };

/** Many groups share one base, and groups are ranked by a measure that is then shown. */
const totals = new WeakMap<readonly unknown[], WeakMap<object, number>>();

/** Running sums. Rows lie scattered in memory, so whatever is wanted of one is taken while it is at hand. */
class Sums<R> {
  private readonly sums: Float64Array;
  private previous: R | undefined;

  constructor(private readonly tallies: readonly Tally<R>[]) {
    this.sums = new Float64Array(tallies.length);
  }

  add(row: R): void {
    const { tallies, sums, previous } = this;
    for (let index = 0; index < tallies.length; index++)
      sums[index] = (sums[index] ?? 0) + (tallies[index]?.(row, previous) ?? 0);
    this.previous = row;
  }

  /** `rows` are those that were added. */
  keepFor(rows: readonly R[]): void {
    if (this.tallies.length === 0) return;
    const known = totals.get(rows) ?? new WeakMap<object, number>();
    this.tallies.forEach((tally, index) => known.set(tally, this.sums[index] ?? 0));
    totals.set(rows, known);
  }
}

function addUp<R>(rows: readonly R[], wanted: readonly Tally<R>[]): void {
  const missing = wanted.filter((tally) => !totals.get(rows)?.has(tally));
  if (missing.length === 0) return;
  const sums = new Sums(missing);
  for (const row of rows) sums.add(row);
  sums.keepFor(rows);
}

function add<R>(rows: readonly R[], tally: Tally<R>): number {
  addUp(rows, [tally]);
  return totals.get(rows)?.get(tally) ?? 0;
}

/** Rows keep their order within each group. In the same pass it adds up `tallies`, which `figuresOf` then finds ready. */
export function split<R>(rows: readonly R[], { of }: Grouping<R>, tallies: readonly Tally<R>[]): Map<string, R[]> {
  const groups = new Map<string, { key: string; rows: R[]; sums: Sums<R> }>();
  let group: ReturnType<typeof groups.get>;
  function put(key: string, row: R) {
    if (group?.key !== key) group = groups.get(key);
    if (!group) groups.set(key, (group = { key, rows: [], sums: new Sums(tallies) }));
    group.rows.push(row);
    group.sums.add(row);
  }
  for (const row of rows) {
    const keys = of(row) ?? NOT_RECORDED;
    if (typeof keys === 'string') put(keys, row);
    else for (const key of keys) put(key, row);
  }
  for (const each of groups.values()) each.sums.keepFor(each.rows);
  return new Map([...groups].map(([key, each]) => [key, each.rows]));
}

/** What these measures add up, over rows and over the base. */
export function talliesOf<R, Base>(measures: readonly Measure<R, Base>[]) {
  const summed = measures.filter(({ kind, isUnavailable }) => kind !== 'median' && !isUnavailable);
  return {
    rows: unique(summed.flatMap(({ top, bottom }) => (bottom ? [top, bottom] : top))),
    base: unique(summed.flatMap(({ base }) => base ?? [])),
  };
}

export function figuresOf<R, Base>(
  measures: readonly Measure<R, Base>[],
  part: { rows: readonly R[]; base: readonly Base[] },
  tallies = talliesOf(measures),
) {
  addUp(part.rows, tallies.rows);
  addUp(part.base, tallies.base);
  return measures.map((measure) => figureOf(measure, part));
}

function figureOf<R, Base>(
  { kind, top, bottom, base, per = 1, least = 0, isUnavailable }: Measure<R, Base>,
  { rows, base: baseRows }: { rows: readonly R[]; base: readonly Base[] },
): Figure {
  if (isUnavailable) return NO_DATA;
  if (kind === 'median') {
    const values = new Float64Array(rows.map((row) => top(row, undefined)).filter((value) => value !== null)).sort();
    const middle = (values.length - 1) / 2;
    const [low, high = 0] = [values[Math.floor(middle)], values[Math.ceil(middle)]];
    return { value: low === undefined ? null : (low + high) / 2, numerator: null, denominator: values.length };
  }
  const numerator = add(rows, top);
  const hasNoAmounts = numerator === 0 && rows.length > 0 && rows.every((row) => top(row, undefined) === null);
  if (kind === 'amount' && hasNoAmounts) return NO_DATA;
  if (kind === 'sum' || kind === 'amount') return { value: numerator, numerator, denominator: null };

  const denominator = base ? add(baseRows, base) : bottom ? add(rows, bottom) : 0;
  if (denominator === 0) return { value: null, numerator: null, denominator };
  if (denominator < least) return { value: null, numerator: null, denominator, withheld: true };
  if (base && hasNoAmounts) return { ...NO_DATA, denominator };
  const figure = { value: (per * numerator) / denominator, numerator, denominator };
  return kind === 'share' ? { ...figure, interval: wilson(numerator, denominator) } : figure;
}

const Z_95 = 1.959964;

/** Wilson's score interval (J Am Stat Assoc 1927;22:209), in percent. It stays within 0 and 100 in small samples. */
export function wilson(hits: number, tries: number): [number, number] {
  const centre = hits + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((hits * (tries - hits)) / tries + Z_95 ** 2 / 4);
  const percent = (end: number) => Math.min(100, Math.max(0, (100 * end) / (tries + Z_95 ** 2)));
  return [percent(centre - spread), percent(centre + spread)];
}
