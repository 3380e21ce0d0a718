import { medianOf, unique } from '#kernel';
import type { Figure, MeasureInfo } from '#reports/contract';
import { columnsOf, type Tally } from './columns.js';
import { weightOf, type Row } from './row.js';
import { Subset } from './subset.js';

export interface Measure<R, Base = Row> extends Omit<MeasureInfo, 'id'> {
  /** For a median, each row's value. */
  readonly top: Tally<R>;
  readonly bottom?: Tally<R>;
  /** A denominator from other rows than the numerator's, such as bed days. */
  readonly base?: Tally<Base>;
  /** An `amount` is a sum that has no value when none of its rows has. */
  readonly kind: 'sum' | 'amount' | 'share' | 'ratio' | 'median';
  readonly per?: number;
  /** For a rate of events: rows that add nothing are not of its kind, so it is zero and not unknown. */
  readonly isOfEvents?: boolean;
  /** With a smaller denominator than this, the figure is withheld. */
  readonly least?: number;
  /** For a figure that comes of a model of its rows, where `top` and `bottom` only say which rows are behind it. */
  readonly estimate?: (rows: readonly R[]) => Figure;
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
  parts: Pick<Measure<R, Base>, 'top' | 'bottom' | 'base' | 'per' | 'unit' | 'isOfEvents'> & { outOf: string },
): Measure<R, Base> {
  return { kind: 'ratio', label, how, decimals: 1, ...parts };
}

export function median<R>(label: string, how: string, top: Tally<R>, unit: string, outOf: string): Measure<R> {
  return { kind: 'median', label, how, top, unit, decimals: 1, outOf };
}

export const NO_DATA: Figure = { value: null, numerator: null, denominator: null };

export interface Subsets<R, Base> {
  readonly rows: Subset<R>;
  readonly base: Subset<Base>;
}

/** All of these rows, with what the measures want of them taken in one pass. */
export function measured<R, Base>(
  measures: readonly Measure<R, Base>[],
  { rows, base }: { rows: readonly R[]; base: readonly Base[] },
): Subsets<R, Base> {
  const summed = measures.filter(({ kind, isUnavailable }) => kind !== 'median' && !isUnavailable);
  const ofBase = unique(summed.flatMap((measure) => measure.base ?? []));
  columnsOf(rows, unique(summed.flatMap(({ top, bottom }) => (bottom ? [top, bottom] : top))));
  columnsOf(base, ofBase);
  return { rows: new Subset(rows), base: new Subset(measures.some((measure) => measure.base) ? base : []) };
}

export const figuresOf = <R, Base>(measures: readonly Measure<R, Base>[], part: Subsets<R, Base>) =>
  measures.map((measure) => figureOf(measure, part));

/** Three thirds of a DDD add up to a hair off one, which would miss a target of one or be rounded the wrong way. */
function withoutDust(value: number): number {
  const round = Math.round(value * 1e6) / 1e6;
  return Math.abs(value - round) < Math.abs(value) * 1e-13 ? round : value;
}

function figureOf<R, Base>(
  { kind, top, bottom, base, per = 1, least = 0, isUnavailable, isOfEvents, estimate }: Measure<R, Base>,
  { rows, base: baseRows }: Subsets<R, Base>,
): Figure {
  if (isUnavailable) return NO_DATA;
  if (estimate) return estimate(rows.rows);
  if (kind === 'median') {
    const values: number[] = [];
    for (const row of rows.rows) {
      const value = top(row, undefined);
      if (value !== null) for (let left = weightOf(row); left > 0; left--) values.push(value);
    }
    return { value: medianOf(values), numerator: null, denominator: values.length };
  }
  const numerator = withoutDust(rows.sum(top));
  const hasNoAmounts = () => numerator === 0 && rows.size > 0 && rows.rows.every((row) => top(row, undefined) === null);
  if (kind === 'amount' && hasNoAmounts()) return NO_DATA;
  if (kind === 'sum' || kind === 'amount') return { value: numerator, numerator, denominator: null };

  const denominator = withoutDust(base ? baseRows.sum(base) : bottom ? rows.sum(bottom) : 0);
  if (denominator === 0) return { value: null, numerator: null, denominator };
  if (denominator < least) return { value: null, numerator: null, denominator, withheld: true };
  if (base && !isOfEvents && hasNoAmounts()) return { ...NO_DATA, denominator };
  const value = withoutDust((per * numerator) / denominator);
  if (kind !== 'share') return { value, numerator, denominator };
  return { value, numerator, denominator, interval: wilson(numerator, denominator) };
}

const Z_95 = 1.959964;

/** Wilson's score interval (J Am Stat Assoc 1927;22:209), in percent. It stays within 0 and 100 in small samples. */
export function wilson(hits: number, tries: number): [number, number] {
  const centre = hits + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((hits * (tries - hits)) / tries + Z_95 ** 2 / 4);
  const percent = (end: number) => Math.min(100, Math.max(0, (100 * end) / (tries + Z_95 ** 2)));
  return [percent(centre - spread), percent(centre + spread)];
}
