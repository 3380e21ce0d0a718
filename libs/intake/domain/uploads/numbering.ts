import { dequal } from 'dequal';
import { groupBy } from '#kernel';
import type { Report } from '#patients/contract';
import { saidIn, type Chart } from '#patients/domain';

type Topic = 'OrderReported' | 'AdministrationReported' | 'ResultReported';

/** What one row says of an order, a dose or a result. */
export interface Told<Value> {
  readonly key: string;
  /** Without what its status adds, which is in `marks`. */
  readonly value: Value;
  readonly marks: Partial<Value> & { inError?: true };
}

export interface Rules<Value> {
  /** Whether a row in error speaks of this thing, which has the same key. */
  isOf(error: Value, thing: Value): boolean;
  /** Whether this row only tells of an earlier stage of the other, as "Due" does of "Given". */
  isOvertaken(row: Told<Value>, by: Told<Value>): boolean;
  /** Whether rows that are alike are several things. Otherwise they are one, repeated. */
  countsRepeats?(value: Value): boolean;
  /** Of things that only share a day, whether this row can be one that an earlier file told of. */
  isAgain?(row: Told<Value>, held: Value): boolean;
  /** Whether this row only tells of an earlier stage of what an earlier file told. */
  isOutdated?(row: Told<Value>, held: Value): boolean;
  /** Whether the key is the source's own id, which names a thing however else the row describes it. */
  isId?(key: string): boolean;
}

/** Comparing each row with each is safe only so far. No real file has more under one key. */
const MOST_COMPARED = 200;

const numberedKey = (key: string, index: number) => (index === 0 ? key : `${key} ${index}`);
const whole = <Value>({ value, marks }: Told<Value>): Value => ({ ...value, ...marks });

/**
 * Rows that share a key but differ are separate things, and are numbered. A row in error takes back the thing that it
 * speaks of, whether that is in the file or already on the chart, and no other.
 */
export function numbered<Value extends { inError?: true }>(
  type: Topic,
  rows: Told<Value>[],
  rules: Rules<Value>,
  chart?: Chart,
) {
  const filed = filedIn<Value>(chart, type);
  return [...groupBy(rows, ({ key }) => key)].flatMap(([key, sharing]) => {
    const distinct = distinctIn(sharing, rules);
    const standing = distinct.filter(({ marks }) => !marks.inError);
    const isCurrent = (row: Told<Value>) => !standing.some((other) => rules.isOvertaken(row, other));
    const current = standing.length > MOST_COMPARED ? standing : standing.filter(isCurrent);
    const held = heldUnder(filed, key, distinct.length);
    const slots = placed(current, held, rules);
    // The earlier stages may have been stored under the numbers that they would have had.
    for (const [index, value] of held.entries()) {
      const isStale = (row: Told<Value>) => !current.includes(row) && dequal(row.value, value);
      if (index >= slots.length && standing.some(isStale)) slots[index] = null;
    }

    for (const error of distinct.filter(({ marks }) => marks.inError).slice(0, MOST_COMPARED)) {
      const isMeant = (value: Value | null | undefined) => value && rules.isOf(error.value, value);
      const inFile = [...slots.keys()].filter((index) => isMeant(slots[index]) && !slots[index]?.inError);
      const onChart = [...held.keys()].filter((index) => slots[index] === undefined && isMeant(held[index]));
      // Of a day's several doses it takes one, and the same one when the file comes again.
      const one = onChart.find((index) => held[index]?.inError) ?? onChart.at(-1) ?? inFile.at(-1);
      const meant = rules.countsRepeats?.(error.value) ? [one ?? []].flat() : [...inFile, ...onChart];
      for (const index of meant) slots[index] = { ...(slots[index] ?? held[index] ?? error.value), inError: true };
      if (meant.length > 0) continue;
      const isNamed = rules.isId?.(key) && !held[1];
      let free = 0;
      while (slots[free] !== undefined || (held[free] && !isNamed)) free++;
      slots[free] = whole(error);
    }
    return slots.flatMap((value, index) =>
      value === undefined ? [] : [{ type, key: numberedKey(key, index), value } as Report],
    );
  });
}

type Slots<Value> = (Value | null | undefined)[];

/** A row replaces what is held under its number. One with only a day replaces only its own like, as a day holds several. */
function placed<Value extends { inError?: true }>(rows: Told<Value>[], held: Slots<Value>, rules: Rules<Value>) {
  const [first] = rows;
  if (!first || !rules.countsRepeats?.(first.value) || rows.length > MOST_COMPARED) {
    return rows.map((row, index): Slots<Value>[number] => {
      const own = held[index];
      return own && rules.isOutdated?.(row, own) ? undefined : whole(row);
    });
  }
  const slots: Slots<Value> = [];
  const fits: ((row: Told<Value>, own: Value | null | undefined) => unknown)[] = [
    (row, own) => dequal(whole(row), own),
    (row, own) => own && rules.isAgain?.(row, own),
    (_, own) => !own,
  ];
  const candidates = [...held, ...rows.map(() => undefined)];
  let waiting = rows;
  for (const fit of fits) {
    waiting = waiting.filter((row) => {
      const index = candidates.findIndex((own, at) => !slots[at] && fit(row, own));
      if (index >= 0) slots[index] = whole(row);
      return index < 0;
    });
  }
  return slots;
}

/** Sorted, so that the order of the file's rows plays no part. Stored keys depend on this order. */
function distinctIn<Value>(rows: Told<Value>[], rules: Rules<Value>): Told<Value>[] {
  if (rows.length === 1) return rows;
  const sortKey = ({ value, marks }: Told<Value>, index: number) =>
    JSON.stringify(value) +
    (Object.keys(marks).length > 0 ? JSON.stringify(marks) : '') +
    String((rules.countsRepeats?.(value) ?? false) && index);
  return [...new Map(rows.map((row, index) => [sortKey(row, index), row]))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, row]) => row);
}

/** The latest that files have said under each key. */
export function filedIn<Value>(chart: Chart | undefined, type: Report['type']): Map<string, Value | null> {
  const said = chart ? saidIn({ ...chart, others: [] }, type).filter(({ source }) => source.kind === 'upload') : [];
  const oldestFirst = said.sort((a, b) => a.source.time.localeCompare(b.source.time));
  return new Map(oldestFirst.map(({ key, value }) => [key, value as Value | null]));
}

/** What is filed under a key and its numbers. A row that was void left a gap, so the first few are all tried. */
function heldUnder<Value>(filed: ReadonlyMap<string, Value | null>, key: string, atLeast: number) {
  const held: (Value | null | undefined)[] = [];
  for (let index = 0; index <= atLeast || filed.has(numberedKey(key, index)); index++)
    held.push(filed.get(numberedKey(key, index)));
  return held;
}
