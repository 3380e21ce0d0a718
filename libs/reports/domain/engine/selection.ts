import { plural, type Day } from '#kernel';
import { FILTER_LABELS, type Conditions, type Grain, type Period, type Scope } from '#reports/contract';
import { START_OF, daysIn, grainFor, remembering } from './calendar.js';
import { coded, passing } from './columns.js';
import { lookUp, type DataSet, type Loaded } from './data-set.js';
import { PLACE_GROUPINGS, TIME_GROUPINGS, byTime, groupsIn, within, type Grouping } from './grouping.js';
import type { Measure } from './measure.js';
import { dayOfRow, placeOfRow, weightOf, type Place, type Row } from './row.js';

const PLACE_FILTERS = ['site', 'ward', 'team'] as const;
/** Each applies to the data sets that have a grouping of its name. */
const GROUP_FILTERS = ['drug', 'specimen', 'pathway', 'audit', 'syndrome'] as const;

export interface Rows {
  readonly rows: readonly Row[];
  readonly base: readonly Row[];
}

export const groupingsOf = ({ groupings, isPlaceless }: DataSet): Record<string, Grouping<Row>> => ({
  ...TIME_GROUPINGS,
  ...(isPlaceless ? {} : PLACE_GROUPINGS),
  ...groupings,
});

export const placeTest = (scope: Scope) =>
  remembering((place: Place) =>
    PLACE_FILTERS.every((name) => !scope[name] || scope[name].toLowerCase() === place[name]?.toLowerCase()),
  );

/** In order. */
export const daysOf = (rows: readonly Row[]): Day[] => coded(rows, dayOfRow).samples.map(dayOfRow).sort();

export const inPeriod = <R extends Row>(rows: readonly R[], { from, to }: Period) =>
  passing(rows, coded(rows, dayOfRow), ({ day }) => day >= from && day <= to);

/** The rows of one data set that fall in one scope. */
export class Selection implements Rows {
  readonly rows: readonly Row[];
  readonly base: readonly Row[];
  /** From the first day that the data set knows of to the last. Undefined if it is empty. */
  readonly known: Period | undefined;
  private readonly unfiltered: readonly Row[];
  private readonly passedOver: Record<string, number>;
  private readonly days: readonly Day[];

  constructor(
    readonly dataSet: DataSet,
    private readonly loaded: Loaded<Row, Row>,
    readonly scope: Scope,
    readonly today: Day,
  ) {
    this.days = loaded.days;
    const [first, last = today] = [this.days[0], this.days.at(-1)];
    this.known = first ? { from: first, to: dataSet.isFed || last > today ? last : today } : undefined;

    this.unfiltered = inPeriod(loaded.rows, scope);
    const rows = this.inGroups(this.atPlace(this.unfiltered), false);
    const selected = dataSet.select?.(rows, scope, loaded.stepOf) ?? { rows, leftOut: {} };
    [this.rows, this.passedOver] = [this.inGroups(selected.rows, true), selected.leftOut];
    this.base = this.inGroups(this.atPlace(inPeriod(loaded.base ?? [], scope)), false, dataSet.baseGroupings ?? {});
  }

  in(period: Period): Selection {
    return new Selection(this.dataSet, this.loaded, { ...this.scope, ...period }, this.today);
  }

  /** The period that time is drawn over. Years before the first row, and days to come, are not drawn. */
  get drawn(): Period {
    const { scope, known = scope, today } = this;
    const isLong = daysIn(scope) > 3 * 366;
    const end = isLong ? known.to : today > known.to ? today : known.to;
    return { from: isLong && known.from > scope.from ? known.from : scope.from, to: scope.to < end ? scope.to : end };
  }

  get source() {
    return this.loaded.source;
  }

  get caveats() {
    return this.loaded.caveats ?? [];
  }

  get hasData(): boolean {
    return this.known !== undefined && this.known.from <= this.scope.to && this.known.to >= this.scope.from;
  }

  /** Whether a step with no rows is a true zero. */
  hasDataIn(grain: Grain): (start: Day) => boolean {
    const { known, days, dataSet } = this;
    if (!known) return () => false;
    const starts = new Set(days.map(START_OF[grain]));
    return (start) => (dataSet.isFed ? starts.has(start) : start >= START_OF[grain](known.from));
  }

  measure(id: string): Measure<Row> {
    return lookUp({ ...this.dataSet.measures, ...this.loaded.measures }, id, 'measure');
  }

  /** `time` and `trend` are in whichever steps suit the period. */
  grouping(id: string): Grouping<Row> {
    const asked = this.scope.grain ?? grainFor(this.drawn, id === 'time');
    const grain = this.loaded.isMonthly && asked !== 'year' ? 'month' : asked;
    return lookUp({ time: byTime(grain), trend: byTime(grain), ...groupingsOf(this.dataSet) }, id, 'grouping');
  }

  /** Undefined when every group shares the whole base, as drugs share the bed days. */
  baseGrouping(id: string): Grouping<Row> | undefined {
    return Object.hasOwn(this.dataSet.groupings, id) ? this.dataSet.baseGroupings?.[id] : this.grouping(id);
  }

  where(conditions: Conditions): Rows {
    return conditions.reduce<Rows>(({ rows, base }, { grouping: id, anyOf }) => {
      const ofBase = this.baseGrouping(id);
      return { rows: within(rows, this.grouping(id), anyOf), base: ofBase ? within(base, ofBase, anyOf) : base };
    }, this);
  }

  leftOut(conditions: Conditions): [reason: string, count: number][] {
    const { scope, dataSet } = this;
    const counts = new Map(Object.entries(this.passedOver).filter(([, count]) => count > 0));
    const note = (reason: string | null, row: unknown) =>
      reason && counts.set(reason, (counts.get(reason) ?? 0) + weightOf(row));
    const isHere = placeTest(scope);
    for (const omission of this.loaded.omissions ?? []) {
      const { day, place, reason } = omission;
      if ((!day || (day >= scope.from && day <= scope.to)) && isHere(place)) note(reason, omission);
    }
    if (dataSet.whyLeftOut) for (const row of this.where(conditions).rows) note(dataSet.whyLeftOut(row), row);
    return [...counts];
  }

  notes(): string[] {
    const ignored = [...PLACE_FILTERS, ...GROUP_FILTERS]
      .filter((name) => this.scope[name] && !Object.hasOwn(groupingsOf(this.dataSet), name))
      .map((name) => FILTER_LABELS[name].toLowerCase());
    const unfiltered = `${this.dataSet.label} cannot be narrowed by ${ignored.join(' or ')}, so ${plural(ignored.length, 'filter')} did not apply there.`;
    return [...(this.loaded.notes ?? []), ...(ignored.length > 0 ? [unfiltered] : [])];
  }

  /** What each filter could be set to. */
  choices(): [filter: string, values: string[]][] {
    const places = coded(this.unfiltered, placeOfRow).samples.map(placeOfRow);
    const ofPlaces = PLACE_FILTERS.map((name): [string, string[]] => [
      name,
      places.flatMap((place) => place[name] ?? []),
    ]);
    const ofGroups = GROUP_FILTERS.flatMap((name): [string, string[]][] => {
      const grouping = this.dataSet.groupings[name];
      return grouping ? [[name, groupsIn(this.unfiltered, grouping)]] : [];
    });
    return [...(this.dataSet.isPlaceless ? [] : ofPlaces), ...ofGroups];
  }

  private inGroups(all: readonly Row[], isLast: boolean, groupings = this.dataSet.groupings): readonly Row[] {
    return GROUP_FILTERS.reduce((rows, name) => {
      const [grouping, wanted] = [groupings[name], this.scope[name]?.toLowerCase()];
      if (!grouping || !wanted || (grouping.appliesLast ?? false) !== isLast) return rows;
      return within(rows, grouping, [
        wanted,
        ...groupsIn(rows, grouping).filter((key) => key.toLowerCase() === wanted),
      ]);
    }, all);
  }

  private atPlace(rows: readonly Row[]): readonly Row[] {
    if (this.dataSet.isPlaceless || !PLACE_FILTERS.some((name) => this.scope[name])) return rows;
    const isHere = placeTest(this.scope);
    return passing(rows, coded(rows, placeOfRow), ({ place }) => isHere(place));
  }
}
