import { sql, type Compilable, type Expression, type SelectQueryBuilder } from 'kysely';
import { knowledgeOf } from '#formulary/server';
import { settingsOf } from '#health-services/server';
import { groupBy, unique, type CommonColumns, type Facts, type Instant } from '#kernel';
import { survivorIn, type Moment } from '#patients/domain';
import { plannedOnce } from '#platform/database';
import { anyId, anyOf, type Reads } from '#platform/projector';
import * as tables from '#projections/patients';

/** One source's latest word on one thing, which may take it back. `patientId` is the surviving record's. */
export type InForce<Row> = Row & CommonColumns & { patientId: string };
type Query<Row> = SelectQueryBuilder<{ r: Row }, 'r', object>;

/**
 * The only way to a chart's facts. Each query gives each source's latest word on each thing, leaves out what was
 * withdrawn, and counts merged records as one patient. The functions of `chart-parts.ts` reconcile them.
 */
export class ChartReads {
  private known: Promise<Moment> | undefined;

  private constructor(
    readonly reads: Reads,
    private readonly asked: readonly string[] | undefined,
    /** The asked-for records and all that are linked to them. Undefined for the whole health service. */
    private readonly chartIds: readonly string[] | undefined,
    /** For each merged record, the one that survives. */
    readonly survivors: ReadonlyMap<string, string>,
    private readonly withdrawnIds: readonly string[],
    private readonly checks: readonly { chartId: string | null; checkedKey?: string }[] = [],
  ) {}

  /** For these patients, or for the whole health service. */
  static async of(reads: Reads, patientIds?: readonly string[]): Promise<ChartReads> {
    for (let chartIds = patientIds && unique(patientIds); ;) {
      const amendments = await reads.run(amendmentsOf, chartIds);
      const linked =
        chartIds &&
        unique([
          ...chartIds,
          ...amendments.flatMap(({ chartId, intoId }) => (chartId && intoId ? [chartId, intoId] : [])),
        ]);
      if (linked?.length !== chartIds?.length) {
        chartIds = linked;
        continue;
      }
      const links = new Map<string, string>();
      for (const { chartId, intoId } of amendments.filter(({ checkedKey }) => !checkedKey)) {
        if (chartId && intoId) links.set(chartId, intoId);
        else if (chartId) links.delete(chartId);
      }
      const survivors = new Map([...links.keys()].map((id) => [id, survivorIn(links, id)]));
      return new ChartReads(
        reads,
        patientIds,
        chartIds,
        survivors,
        amendments.flatMap(({ withdrawnId }) => withdrawnId ?? []),
        amendments.filter(({ checkedKey }) => checkedKey),
      );
    }
  }

  /** A frequent query on charts. For those that were never merged or withdrawn from, it is built once: see `Reads.run`. */
  static query<Values extends unknown[], Row>(build: (charts: ChartReads, ...values: Values) => Compilable<Row>) {
    const ofPlain = (reads: Reads, ids: readonly string[] | undefined, ...values: Values) =>
      build(new ChartReads(reads, ids, ids, new Map(), []), ...values);
    return (charts: ChartReads, ...values: Values): Promise<Row[]> =>
      charts.survivors.size + charts.withdrawnIds.length === 0
        ? charts.reads.run(ofPlain, charts.chartIds, ...values)
        : charts.reads.run(() => build(charts, ...values));
  }

  /** A caller that has the moment already gives it first, and saves reading it. */
  moment(given?: Moment): Promise<Moment> {
    return (this.known ??= given ? Promise.resolve(given) : momentOf(this.reads));
  }

  /** The same reading, of fewer patients. */
  async only(patientIds: readonly string[]): Promise<ChartReads> {
    const chartIds = patientIds.flatMap((id) => this.idsOf(id));
    const fewer = new ChartReads(this.reads, patientIds, chartIds, this.survivors, this.withdrawnIds, this.checks);
    await fewer.moment(await this.moment());
    return fewer;
  }

  /** Whether someone has looked into this disagreement, on any of the patient's records. */
  isChecked(patientId: string, key: string): boolean {
    const survivor = this.survivorOf(patientId);
    return this.checks.some(
      ({ chartId, checkedKey }) => checkedKey === key && this.survivorOf(chartId ?? '') === survivor,
    );
  }

  survivorOf(patientId: string): string {
    return this.survivors.get(patientId) ?? patientId;
  }

  /** Every id that this patient goes by: for finding what other areas recorded before a merge. */
  idsOf(patientId: string): string[] {
    const survivor = this.survivorOf(patientId);
    return unique([survivor, ...[...this.survivors].flatMap(([id, to]) => (to === survivor ? [id] : []))]);
  }

  /** `survivorOf` in SQL, for a column of patient ids in any area's table. */
  survivorSql(column: string) {
    const id = sql.ref(column);
    if (this.survivors.size === 0) return sql<string>`${id}`;
    return sql<string>`coalesce((${JSON.stringify(Object.fromEntries(this.survivors))}::jsonb ->> ${id}::text)::uuid, ${id})`;
  }

  /** The time from which these charts hold about `count` results and doses. Null if they hold no more in all. */
  async startOfLatest(count: number): Promise<Instant | null> {
    const latestOf = (facts: Facts<tables.Sourced>, column: string) =>
      (this.chartIds ?? []).map((chartId) =>
        this.reads
          .from(facts)
          .select(sql<Instant>`${sql.ref(column)}`.as('at'))
          .where('chartId', '=', chartId)
          .where(sql.ref(column), 'is not', null)
          .orderBy(sql.ref(column), 'desc')
          .limit(count + 1)
          .modifyEnd(plannedOnce)
          .execute(),
      );
    const found = await Promise.all([
      ...latestOf(tables.resultFacts, 'takenAt'),
      ...latestOf(tables.administrationFacts, 'givenAt'),
    ]);
    const times = found.flatMap((rows) => rows.map(({ at }) => at)).sort();
    return times.length > count ? (times.at(-count) ?? null) : null;
  }

  /** Something made from each patient's rows, under the surviving id. */
  perSurvivor<Row extends { patientId: string }, Value>(rows: Row[], make: (rows: Row[], patientId: string) => Value) {
    return new Map([...groupBy(rows, ({ patientId }) => patientId)].map(([id, own]) => [id, make(own, id)]));
  }

  /** Each of `bySurvivor`, changed by `make`, and also under whichever id was asked for. */
  asAsked<Part, Value>(bySurvivor: ReadonlyMap<string, Part>, make: (part: Part, patientId: string) => Value) {
    const values = new Map([...bySurvivor].map(([id, part]) => [id, make(part, id)]));
    for (const id of this.survivors.size > 0 ? (this.asked ?? []) : []) {
      const value = values.get(this.survivorOf(id));
      if (value !== undefined) values.set(id, value);
    }
    return values;
  }

  readonly stayReports = () => this.inForce(tables.stayFacts);
  readonly allergyReports = () => this.inForce(tables.allergyFacts);
  readonly conditionReports = () => this.inForce(tables.conditionFacts);
  readonly bodyMeasures = () => this.inForce(tables.measureFacts);
  readonly orderReports = () => this.inForce(tables.orderFacts);
  readonly orderEndings = () => this.inForce(tables.orderEndFacts);
  /** With `from`, only the things of which some source has given a time that `bearsOnSince` then. */
  readonly administrations = (from?: Instant) =>
    this.inForce(tables.administrationFacts, [], from && bearsOnSince('given', from));
  readonly results = (from?: Instant) =>
    this.inForce(tables.resultFacts, [ONE_OF_A_DAY], from && bearsOnSince('taken', from));
  readonly resultsInWords = () => this.inForce(tables.resultFacts, [ONE_OF_A_DAY], IN_WORDS);
  readonly cultures = () => this.inForce(tables.cultureFacts);

  private inForce<Row extends tables.Sourced>(
    facts: Facts<Row>,
    slots: Expression<unknown>[] = [],
    isWanted?: '' | Expression<boolean>,
  ): Query<InForce<Row>> {
    const { reads, chartIds, withdrawnIds } = this;
    let reports = reads
      .from(facts as Facts<tables.Sourced>)
      .selectAll()
      .select(this.survivorSql('chartId').as('patientId'));
    if (chartIds) reports = reports.where('chartId', '=', anyId(chartIds));
    if (chartIds && isWanted) {
      // A later word may move a thing's time, or take it back, so every word under each of these keys is read.
      const keys = reads
        .from(facts as Facts<tables.Sourced>)
        .select('key')
        .where('chartId', '=', anyId(chartIds))
        .where(isWanted);
      reports = reports.where(sql<boolean>`key = any(array(${keys}))`);
    }
    if (withdrawnIds.length > 0)
      reports = reports.where(sql<boolean>`(import_id = ${anyOf(withdrawnIds)}) is not true`);
    // The same slots as `slotOf`.
    const slot = [sql`chart_id, key, source_kind, list_since is null`, ...slots];
    const latest = reads
      .over(reports)
      .selectAll()
      .distinctOn(slot)
      .orderBy(sql`${sql.join(slot)}, source_time desc, source_serial desc, ordinal desc`);
    return reads.over(latest) as Query<InForce<Row>>;
  }
}

/**
 * A report from just before `from` may be of the same thing as one after it, and may take that back. Sources' times
 * differ by up to half an hour, and a day with no time is dated at its start.
 */
export function bearsOnSince(time: 'given' | 'taken', from: Instant) {
  const [at, hasTime] = [sql.ref(`${time}At`), sql.ref(`${time}HasTime`)];
  return sql<boolean>`(${at} >= ${from}::timestamptz - interval '25 hours'
    and (${at} >= ${from}::timestamptz - interval '1 hour' or not ${hasTime}))`;
}

/** Not a recognised test, and with no number, as a PCR is. */
export const IN_WORDS = sql<boolean>`test is null and value is null`;

const ONE_OF_A_DAY = sql`case when source_kind = 'upload' and not taken_has_time and value is not null then written end`;

export async function momentOf(reads: Reads, now = reads.now()): Promise<Moment> {
  const [{ timeZone }, knowledge] = await Promise.all([settingsOf(reads), knowledgeOf(reads)]);
  return { now, timeZone, knowledge };
}

/** Merges in the order in which they count, checks, and withdrawals, each once and with no `chartId`. */
function amendmentsOf(reads: Reads, chartIds: readonly string[] | undefined) {
  const ids = chartIds && anyId(chartIds);
  const ofMerge = <Type>(column: string) =>
    sql<Type | null>`case when withdrawn_id is null then ${sql.ref(column)} end`;
  return reads
    .from(tables.amendmentFacts)
    .distinct()
    .select([
      'intoId',
      'withdrawnId',
      'checkedKey',
      'rank',
      ofMerge<string>('chartId').as('chartId'),
      ofMerge<number>('ordinal').as('arrival'),
    ])
    .where((row) => (ids ? row('chartId', '=', ids).or('intoId', '=', ids) : row.lit(true)))
    .orderBy('rank')
    .orderBy('arrival');
}
