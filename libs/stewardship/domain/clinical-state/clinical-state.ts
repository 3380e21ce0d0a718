import { wholeClearance } from '#calculators/domain';
import type { DrugClass, DrugProperty } from '#formulary/contract';
import type { Drug } from '#formulary/domain';
import {
  HOUR_MS,
  dayOf,
  daysBetween,
  formatDay,
  formatInstant,
  formatNumber,
  groupBy,
  instantAt,
  unique,
  type Instant,
} from '#kernel';
import { TESTS, formatUnit, type ClinicalTime, type Stay, type Test } from '#patients/contract';
import { currentStay, isActive, kidneyFunctionAt, latestOf, startOf, type ConditionName } from '#patients/domain';
import type { Kidney } from '#stewardship/contract';
import { conditionsOf, gatherWords } from './conditions.js';
import { linesOf, therapiesOf, type Line, type Moment, type Therapy } from './courses.js';
import type { Reading, RuleChart, Value } from './rule-chart.js';

export const CREATININE_COUNTS_FOR_HOURS = 48;
const WEIGHT_COUNTS_FOR_HOURS = 30 * 24;

/** A chart at one moment, with the questions that rules ask of it. */
export class ClinicalState {
  readonly lines: readonly Line[];
  readonly therapies: readonly Therapy[];
  readonly kidney: Kidney | null;
  private readonly byTest: Map<Test, Value[]>;
  private readonly nowMs: number;
  private readonly answers = new Map<unknown, unknown>();

  constructor(
    readonly chart: RuleChart,
    readonly moment: Moment,
  ) {
    this.nowMs = Date.parse(moment.now);
    this.lines = linesOf(chart.orders, moment);
    this.therapies = therapiesOf(this.lines, chart.patient.placement?.site ?? null, moment);
    const values = (chart.results ?? []).filter((each): each is Value => each.test !== null && each.value !== null);
    values.sort((a, b) => (a.taken.at < b.taken.at ? -1 : Number(a.taken.at > b.taken.at)));
    this.byTest = groupBy(values, ({ test }) => test);
    this.kidney = this.latestKidney();
  }

  /** For a question that several rules ask. The answer is shared, so nobody may change it. */
  once<Answer>(question: (clinical: ClinicalState) => Answer): Answer {
    if (!this.answers.has(question)) this.answers.set(question, question(this));
    return this.answers.get(question) as Answer;
  }

  of(drugClass: DrugClass, property?: DrugProperty): Therapy[] {
    return this.therapies.filter(
      ({ drug }) => drug.drugClass === drugClass && (!property || drug.properties.includes(property)),
    );
  }

  inCategory(category: Drug['category']): Therapy[] {
    return this.therapies.filter(({ drug }) => drug.category === category);
  }

  /** The active orders whose text passes `test`, each text once. */
  textsThat(test: (match: ReturnType<Moment['knowledge']['matcher']['match']>) => boolean): string[] {
    const { knowledge, now, timeZone } = this.moment;
    const found = this.chart.orders.filter(
      (order) => test(knowledge.matcher.match(order.drugText, order.route)) && isActive(order, now, timeZone),
    );
    return unique(found.map(({ drugText }) => drugText));
  }

  hoursAgo(hours: number): Instant {
    return instantAt(this.nowMs - hours * HOUR_MS);
  }

  /** The fewest hours that can have passed. */
  hoursSince(time: ClinicalTime): number {
    return (this.nowMs - Date.parse(latestOf(time, this.moment.timeZone))) / HOUR_MS;
  }

  /** Oldest first. Older values count as missing. */
  values(test: Test, withinHours = Infinity): Value[] {
    const all = this.byTest.get(test) ?? [];
    return withinHours === Infinity ? all : all.filter(({ taken }) => this.hoursSince(taken) <= withinHours);
  }

  /** Null when the creatinine is missing or old, or the formula lacks something. */
  get kidneyMlMin(): number | null {
    return this.kidney && !this.kidney.isOld ? this.kidney.mlMin : null;
  }

  /** The recorded conditions, and what the active orders are for. */
  get words(): readonly string[] {
    return this.once(gatherWords);
  }

  get weightKg(): number | null {
    const last = this.chart.weightsKg?.at(-1);
    if (!last) return this.chart.patient.weightKg;
    return last.at >= this.hoursAgo(WEIGHT_COUNTS_FOR_HOURS) ? last.value : null;
  }

  get ageYears(): number | null {
    const [born, today] = [this.chart.patient.birthDate, dayOf(this.moment.now, this.moment.timeZone)];
    return born ? parseInt(today) - parseInt(born) - Number(today.slice(5) < born.slice(5)) : null;
  }

  get ageDays(): number | null {
    const { birthDate } = this.chart.patient;
    return birthDate ? daysBetween(birthDate, dayOf(this.moment.now, this.moment.timeZone)) : null;
  }

  /** `dialysis` is any of `haemodialysis`, `peritonealDialysis` and `haemofiltration`. */
  has(condition: ConditionName): boolean {
    return this.once(conditionsOf).has(condition);
  }

  /** The admission or, if its time is not known, when the patient was first seen on a ward. */
  get inSince(): ClinicalTime | null {
    const stay = currentStay(this.chart.stays ?? []);
    return this.chart.patient.placement?.admitted ?? (stay ? { at: startOf(stay), hasTime: true } : null);
  }

  /** `3 Feb`, with the year if it is not this one. */
  on({ at }: { at: Instant }): string {
    const { now, timeZone } = this.moment;
    const day = dayOf(at, timeZone);
    return day.startsWith(dayOf(now, timeZone).slice(0, 4)) ? formatDay(day).slice(0, -5) : formatDay(day);
  }

  at(instant: Instant): string {
    return formatInstant(instant, this.moment.timeZone);
  }

  /** `182 µmol/L on 3 Feb` */
  say({ test, value, unit = '', comparator, taken }: Reading & { value: number }): string {
    return (
      `${comparator ?? ''}${formatNumber(value, value < 1 ? 2 : 1)} ${formatUnit(test ? TESTS[test].unit : unit)}`.trim() +
      ` on ${this.on(taken)}`
    );
  }

  private latestKidney(): Kidney | null {
    const last = this.values('creatinine').at(-1);
    if (!last) return null;
    const { patient, weightsKg = [], heightsCm = [] } = this.chart;
    const { birthDate, sex } = patient;
    const found = kidneyFunctionAt(last, { birthDate, sex, weightsKg, heightsCm }, this.moment.timeZone);
    const mlMin = found?.clearanceMlMin ?? found?.egfr ?? null;
    return {
      creatinineUmolL: Math.round(last.value),
      taken: last.taken,
      isOld: this.hoursSince(last.taken) > CREATININE_COUNTS_FOR_HOURS,
      mlMin: mlMin === null ? null : wholeClearance(mlMin),
      measure: found?.clearanceMlMin ? 'CrCl' : 'eGFR',
    };
  }
}

/** When the patient last left. What was recorded before then belongs to an earlier stay. */
export function lastDischargeIn(stays: readonly Stay[] = []): Instant {
  const current = currentStay(stays);
  const ends = stays.flatMap(({ discharged, isLeaving, endInferredFrom }) =>
    discharged && !isLeaving && endInferredFrom !== 'later stay' ? [discharged.at] : [],
  );
  return (
    ends
      .filter((at) => !current || at <= startOf(current))
      .sort()
      .at(-1) ?? ''
  );
}
