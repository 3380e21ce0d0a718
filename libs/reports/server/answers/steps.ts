import { sql } from 'kysely';
import { DAY_MS, type Day } from '#kernel';
import type { Period } from '#reports/contract';
import { START_OF, dayNumbered, wholeMonths, type Reading } from '#reports/domain';

export const within = ({ from, to }: Period) => sql`r.day between ${from} and ${to}`;

/** How the days of `period` fall into a reading's steps, for a query on rows named `r`. */
export function stepsIn(period: Period, stepOf: NonNullable<Reading['stepOf']>) {
  const { from, to } = wholeMonths(period);
  const starts: Day[] = [];
  for (let number = Date.parse(from) / DAY_MS, previous; number <= Date.parse(to) / DAY_MS; number++) {
    const step = stepOf(dayNumbered(number));
    if (step !== previous) starts.push(dayNumbered(number));
    previous = step;
  }

  const cut = new Set(starts.filter((day) => day !== START_OF.month(day)).map(START_OF.month));
  const runs: Period[] = [];
  let isInRun = false;
  const months = starts.filter((day) => day === START_OF.month(day));
  for (const month of months) {
    if (cut.has(month)) runs.push(wholeMonths({ from: (isInRun ? runs.pop()?.from : null) ?? month, to: month }));
    isInRun = cut.has(month);
  }
  return {
    /** The first day of a row's step. */
    step: sql`(${starts}::date[])[width_bucket(r.day, ${starts}::date[])]`,
    /** For a roll-up's row: its month is one step. */
    isWholeMonth: sql`r.day = any(${months.filter((month) => !cut.has(month))}::date[])`,
    /** For a single row: its month has several. */
    isInCutMonth: sql`(${sql.join([sql`false`, ...runs.map(within)], sql` or `)})`,
  };
}
