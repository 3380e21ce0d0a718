import { IANAZone } from 'luxon';
import { DAY_MS, addToDay, daysBetween, formatDay, instantAt, type Day } from '#kernel';
import type { Grain, Period } from '#reports/contract';

/** Remembers answers, for questions that a million rows ask of a few thousand days. */
export function remembering<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const answers = new Map<Key, Value>();
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined) {
      if (answers.size > 100_000) answers.clear();
      answers.set(key, (answer = work(key)));
    }
    return answer;
  };
}

/** Days are numbered from 1 January 1970. */
export const dayNumbered = remembering((number: number): Day => instantAt(number * DAY_MS).slice(0, 10));
const numberOf = (day: Day) => Date.parse(day) / DAY_MS;

/** The health service's wall clock. It agrees with `dayOf`, and is quick enough to be asked of every dose. */
export class WallClock {
  private readonly zone: IANAZone;
  private readonly offsetAtStartOf = remembering((utcDay: number) => this.zone.offset(utcDay * DAY_MS));

  constructor(timeZone: string) {
    this.zone = IANAZone.create(timeZone);
  }

  dayNumber(ms: number): number {
    return Math.floor(this.onTheWall(ms) / DAY_MS);
  }

  day(ms: number): Day {
    return dayNumbered(this.dayNumber(ms));
  }

  hour(ms: number): number {
    return new Date(this.onTheWall(ms)).getUTCHours();
  }

  private onTheWall(ms: number): number {
    const utcDay = Math.floor(ms / DAY_MS);
    const offset = this.offsetAtStartOf(utcDay);
    return ms + 60_000 * (offset === this.offsetAtStartOf(utcDay + 1) ? offset : this.zone.offset(ms));
  }
}

export const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
export const weekdayOf = remembering((day: Day) => new Date(day).getUTCDay());

/** The first day of the step that a day falls in. Weeks start on Sunday. */
export const START_OF: Record<Grain, (day: Day) => Day> = {
  day: (day) => day,
  week: remembering((day) => dayNumbered(numberOf(day) - weekdayOf(day))),
  month: remembering((day) => `${day.slice(0, 7)}-01`),
  year: remembering((day) => `${day.slice(0, 4)}-01-01`),
};

/** The calendar quarter that a day falls in. */
export function quarterOf(day: Day): Period {
  const from = addToDay(START_OF.month(day), { months: -((Number(day.slice(5, 7)) - 1) % 3) });
  return { from, to: addToDay(addToDay(from, { months: 3 }), { days: -1 }) };
}

export const STEP_LABEL: Record<Grain, (start: Day) => string> = {
  day: remembering(formatDay),
  week: remembering((start) => `Week of ${formatDay(start)}`),
  month: remembering((start) => formatDay(start).slice(2)),
  year: (start) => start.slice(0, 4),
};

export const daysIn = ({ from, to }: Period) => daysBetween(from, to) + 1;

/** A control chart wants many points. A line that is only to show a trend is clearer with few. */
export function grainFor(period: Period, wantsMany: boolean): Grain {
  const days = daysIn(period);
  return days <= (wantsMany ? 31 : 14)
    ? 'day'
    : days <= (wantsMany ? 200 : 100)
      ? 'week'
      : days <= 5 * 366
        ? 'month'
        : 'year';
}

const LONGEST_STEP_DAYS = { day: 1, week: 7, month: 31, year: 366 };

export const stepsAtLeast = (period: Period, grain: Grain) => daysIn(period) / LONGEST_STEP_DAYS[grain];

/** Each step that the period touches. One that it holds only a part of is not `whole`. */
export function stepsOf({ from, to }: Period, grain: Grain): { start: Day; whole: boolean }[] {
  const steps = [];
  for (let start = START_OF[grain](from); start <= to;) {
    const next = START_OF[grain](dayNumbered(numberOf(start) + LONGEST_STEP_DAYS[grain]));
    steps.push({ start, whole: start >= from && numberOf(next) - 1 <= numberOf(to) });
    start = next;
  }
  return steps;
}

const EARLIEST: Day = '0001-01-01';

/** As many whole months, if the period is of whole months; otherwise as many days. */
export function periodBefore(period: Period): Period {
  const { from, to } = period;
  const isOfMonths = from.endsWith('-01') && addToDay(to, { days: 1 }).endsWith('-01');
  const months = (Number(to.slice(0, 4)) - Number(from.slice(0, 4))) * 12 + Number(to.slice(5, 7));
  const back = (length: object) => [EARLIEST, addToDay(from, length)].sort().at(-1) ?? EARLIEST;
  return {
    from: back(isOfMonths ? { months: Number(from.slice(5, 7)) - months - 1 } : { days: -daysIn(period) }),
    to: back({ days: -1 }),
  };
}
