import { addToDay, type Day } from '#kernel';
import type { Grain, Period, Scope } from '#reports/contract';
import { START_OF, periodBefore } from './calendar.js';

/** Which of a table's rows a report needs, and how far they may be rolled up. */
export interface Reading {
  readonly scope: Scope;
  /** Those that will be asked for, so that a denominator is read only if one needs it. */
  readonly measures: readonly string[];
  /** Those that rolled-up rows will be grouped by. Left out, any may be. */
  readonly groupings?: readonly string[];
  /** Whole months, since a rate asks whether a month has any data. */
  readonly period: Period;
  /** Like rows whose days give the same step may come as one, with a `weight`. If null, each row comes by itself. */
  readonly stepOf: ((day: Day) => string) | null;
}

const endOfMonth = (day: Day) =>
  day >= '9999-12' ? '9999-12-31' : addToDay(addToDay(START_OF.month(day), { months: 1 }), { days: -1 });

export const wholeMonths = ({ from, to }: Period): Period => ({ from: START_OF.month(from), to: endOfMonth(to) });

export const eachRowIn = (scope: Scope, measures: readonly string[], period: Period): Reading => ({
  scope,
  measures,
  period: wholeMonths(period),
  stepOf: null,
});

/** No step spans the end of a month, of a step of `grain`, of the scope, or of the period before it. */
export function rolledUpIn(scope: Scope, measures: readonly string[], period: Period, grain: Grain): Reading {
  const before = periodBefore(scope);
  const partOf = (day: Day) => Number(day >= before.from) + Number(day >= scope.from) + Number(day > scope.to);
  return {
    scope,
    measures,
    period: wholeMonths(period),
    stepOf: (day) => `${START_OF[grain](day)} ${START_OF.month(day)} ${partOf(day)}`,
  };
}

/** The same, but no step holds both a day that passes the test and one that fails it. */
export function parted(reading: Reading, test: (day: Day) => boolean): Reading {
  const { stepOf } = reading;
  return { ...reading, stepOf: stepOf && ((day) => `${stepOf(day)} ${String(test(day))}`) };
}
