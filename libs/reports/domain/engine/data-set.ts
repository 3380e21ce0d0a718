import { Refusal, type Day, type Privilege } from '#kernel';
import type { Scope, UseSource } from '#reports/contract';
import type { Sources } from '../sources.js';
import type { Grouping } from './grouping.js';
import type { Measure } from './measure.js';
import type { Reading } from './reading.js';
import type { Omission, Row } from './row.js';

export interface Loaded<R, Base> {
  /** Those of the reading's period at least, and unfiltered. */
  readonly rows: readonly R[];
  /** The rows of denominators that are not counted from `rows`, such as days in hospital. */
  readonly base?: readonly Base[];
  /** Every day of all time that has data, in order. It may have no row. */
  readonly days: readonly Day[];
  /** Each row stands for a month, so time is never drawn in shorter steps. */
  readonly isMonthly?: boolean;
  /** For a data set whose `select` must see each row, and then rolls them up itself. */
  readonly stepOf?: Reading['stepOf'];
  /** Which of several it was counted from. */
  readonly source?: UseSource;
  readonly omissions?: readonly Omission[];
  readonly notes?: readonly string[];
  /** Notes that a reader must see. */
  readonly caveats?: readonly string[];
  /** Those that the health service has defined. */
  readonly measures?: Record<string, Measure<R, Base>>;
}

/** Rows of one kind, with every way in which they may be grouped and measured. Each measure is defined in one. */
export interface DataSet<R extends Row = Row, Base extends Row = Row> {
  readonly label: string;
  /** Who may see the rows. Nobody may, if it is empty. */
  readonly seenBy: readonly Privilege[];
  /** Set when even its totals are only for those who may see the rows. Others get this in its place, or nothing. */
  readonly forOthers?: DataSet | null;
  /** Who gets the exact totals in spite of `forOthers`, though not the rows. */
  readonly countedBy?: readonly Privilege[];
  /** Set when it names prescribers, whose figures no API token may read. */
  readonly isForPeople?: true;
  /** For one that cannot count just any period. */
  scopeFor?(asked: Scope): Scope;
  /** Whether a measure may be divided by all of these groupings. A report leaves it out where it may not. */
  allows?(groupings: readonly string[], measure: string): boolean;
  /** Set when the rows come from outside: a step with none then has no data, where otherwise its count is zero. */
  readonly isFed?: boolean;
  /** Set when site, ward and team mean nothing for these rows. */
  readonly isPlaceless?: boolean;
  readonly groupings: Record<string, Grouping<R>>;
  /** Those of `groupings` that divide the base too, as time and place always do. */
  readonly baseGroupings?: Record<string, Grouping<Base>>;
  readonly measures: Record<string, Measure<R, Base>>;
  /** The groupings that a drill-down shows as columns. */
  readonly columns: readonly string[];
  load(sources: Sources, reading: Reading): Promise<Loaded<R, Base>>;
  /** Where `seenBy` differs from row to row. */
  flagsFor?(row: R): readonly Privilege[];
  /** A choice that depends on the other rows in the period, such as the first isolates. */
  select?(rows: readonly R[], scope: Scope, stepOf?: Reading['stepOf']): { rows: R[]; leftOut: Record<string, number> };
  /** Why some measure passes over a row that others count. */
  whyLeftOut?(row: R): string | null;
}

/** Forgets the type of the rows, which only the data set's own functions ever receive. */
export const dataSet = <R extends Row, Base extends Row = Row>(spec: DataSet<R, Base>) => spec as unknown as DataSet;

/** A word is looked up, never run: one that is not in the table is refused. */
export function lookUp<Value>(table: Record<string, Value>, word: string, noun: string): Value {
  const value = Object.hasOwn(table, word) ? table[word] : undefined;
  if (value !== undefined) return value;
  throw new Refusal('UNKNOWN_TERM', `There is no ${noun} "${word}" here. Use one of ${Object.keys(table).join(', ')}.`);
}
