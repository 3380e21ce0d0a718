import { dayOfRow, placeOfRow, weightOf, type Row } from './row.js';

// Rows lie scattered in memory, and reaching one costs more than anything done with it. So each question is put to a
// list of rows once, and its answers are kept side by side for as long as that list lives.

/** What a row adds to a figure, or null if it is no part of it. `previous` lets a run of like rows count once. */
export type Tally<R> = (row: R, previous: R | undefined) => number | null;

/**
 * For each list of rows, something worked out for each of several questions. It is kept on the list itself: what a
 * WeakMap holds outlives V8's quick collections, and then brings on a full one, which doubles the time of a report.
 */
class Answers<Answer> {
  private readonly key = Symbol();

  get(rows: readonly unknown[], question: object): Answer | undefined {
    return this.keptOn(rows)?.get(question);
  }

  set(rows: readonly unknown[], question: object, answer: Answer): Answer {
    // An empty list may be shared, and live for good.
    if (rows.length === 0) return answer;
    if (!this.keptOn(rows)) Object.defineProperty(rows, this.key, { value: new Map() });
    this.keptOn(rows)?.set(question, answer);
    return answer;
  }

  private keptOn(rows: readonly unknown[]) {
    return Reflect.get(rows, this.key) as Map<object, Answer> | undefined;
  }
}

/** Rows that give the same answer share a code, which is the place in `samples` of the first of them. */
export interface Coded<R> {
  readonly samples: readonly R[];
  readonly codes: Int32Array;
}

const codings = new Answers<Coded<unknown>>();

function codedBy<R>(rows: readonly R[], answerAt: (index: number) => unknown): Coded<R> {
  const [samples, codes, codeOf] = [[] as R[], new Int32Array(rows.length), new Map<unknown, number>()];
  let last: unknown;
  let code: number | undefined;
  for (let index = 0; index < rows.length; index++) {
    const answer = answerAt(index);
    if (answer !== last) code = codeOf.get((last = answer));
    if (code === undefined) codeOf.set(answer, (code = samples.push(rows[index] as R) - 1));
    codes[index] = code;
  }
  return { samples, codes };
}

export function coded<R>(rows: readonly R[], ask: (row: R) => unknown): Coded<R> {
  const known =
    codings.get(rows, ask) ??
    codings.set(
      rows,
      ask,
      codedBy(rows, (index) => ask(rows[index] as R)),
    );
  return known as Coded<R>;
}

/** Codes for each set of answers to several questions, worked out without going through the rows again. */
export function codedByAll<R>(rows: readonly R[], asks: readonly ((row: R) => unknown)[]): Coded<R> {
  return asks
    .map((ask) => coded(rows, ask))
    .reduce((some, { samples, codes }) =>
      codedBy(rows, (index) => (some.codes[index] ?? 0) * samples.length + (codes[index] ?? 0)),
    );
}

export const codedByDayAndPlace = <R extends Row>(rows: readonly R[]) => codedByAll<R>(rows, [dayOfRow, placeOfRow]);

/** The rows that pass a test which gives one answer for each code. If all do, it is the same list. */
export function passing<R>(rows: readonly R[], { samples, codes }: Coded<R>, test: (row: R) => boolean): readonly R[] {
  const passes = samples.map(test);
  if (!passes.includes(false)) return rows;
  return passes.includes(true) ? rows.filter((_, index) => passes[codes[index] ?? 0]) : [];
}

export interface Column {
  /** What each row would add if it stood alone. */
  readonly amounts: Float64Array;
  /** How many like rows come just before each. A run counts once in every group that holds a part of it. */
  behind?: Uint16Array;
}

const columns = new Answers<Column>();

/** All that are not yet known are filled in one pass. */
export function columnsOf<R>(rows: readonly R[], tallies: readonly Tally<R>[]): Map<Tally<R>, Column> {
  const found = new Map<Tally<R>, Column>();
  for (const tally of tallies) {
    const known = columns.get(rows, tally);
    if (known) found.set(tally, known);
  }
  const missing: { tally: Tally<R>; column: Column }[] = tallies
    .filter((tally) => !found.has(tally))
    .map((tally) => ({ tally, column: { amounts: new Float64Array(rows.length), behind: undefined } }));
  let previous: R | undefined;
  (missing.length > 0 ? rows : []).forEach((row, index) => {
    for (const { tally, column } of missing) {
      const inTurn = tally(row, previous);
      const alone = inTurn ?? tally(row, undefined);
      if (alone === null) continue;
      column.amounts[index] = alone * weightOf(row);
      if (inTurn !== null) continue;
      column.behind ??= new Uint16Array(rows.length);
      column.behind[index] = (column.behind[index - 1] ?? 0) + 1;
    }
    previous = row;
  });
  for (const { tally, column } of missing) found.set(tally, columns.set(rows, tally, column));
  return found;
}

/** The sum over the rows at these places, which rise. */
export function sumOf({ amounts, behind }: Column, places: Int32Array): number {
  let sum = 0;
  let last = -1;
  for (let index = 0; index < places.length; index++) {
    const place = places[index] ?? 0;
    if (!behind || place - (behind[place] ?? 0) > last) sum += amounts[place] ?? 0;
    last = place;
  }
  return sum;
}
