import { sql, type CompiledQuery, type Kysely, type RawBuilder } from 'kysely';
import type { Day } from '#kernel';
import type { Database } from '#platform/database';
import type { Period, Scope } from '#reports/contract';
import { rowOf, type Answers, type Place, type Places, type Reading, type Row } from '#reports/domain';
import { ROLL_UPS, type RollUpName } from './roll-ups.js';
import { stepsIn, within } from './steps.js';
import { PLACE, SHARED, answersIn, type TableName } from './tables.js';

type Consultation = Answers['consultations'];

export const columnsIn = (names: readonly string[], table = 'r') =>
  sql.join([...PLACE, ...names].map((name) => sql.ref(`${table}.${name}`)));

/** Lists are fetched as JSON, which is read many times faster than a Postgres array. */
const LISTS = ['drugs', 'approvedDrugs', 'pageIds', 'reasons', 'itemsDone', 'drugClasses'];
const fetched = (name: string) =>
  LISTS.includes(name) ? sql`to_json(${sql.ref(`r.${name}`)}) as ${sql.ref(name)}` : sql.ref(`r.${name}`);

/** The columns that a roll-up's rows agree in, a single row's part of its total, and that total shared out again. */
function partsOf(rollUp: RollUpName, columns: readonly string[]) {
  const { summed } = ROLL_UPS[rollUp];
  return {
    alike: columnsIn(columns.filter((column) => column !== summed)),
    value: summed ? sql.ref(summed) : sql`null::float8`,
    mean: summed ? sql`, total / weight as ${sql.ref(summed)}` : sql``,
  };
}

/**
 * Postgres takes a health service whose answers are newer than its statistics for one row, and would then compare
 * every row of a join with every other.
 */
function execute<Found>(tables: Kysely<unknown>, query: CompiledQuery<Found>) {
  if (!/\bjoin\b/.test(query.sql)) return tables.executeQuery(query);
  return tables.transaction().execute(async (transaction) => {
    await sql`set local enable_nestloop = off`.execute(transaction);
    return transaction.executeQuery(query);
  });
}

/** The only way to the answers: every query that it makes is confined to one health service. It serves one request. */
export class AnswerReads {
  private readonly asked = new Map<string, Promise<unknown[]>>();

  constructor(
    private readonly database: Database,
    private readonly healthServiceId: string,
    private readonly places: Places,
  ) {}

  /** A table's rows, for a `from` clause. */
  table(name: TableName) {
    return sql`(select ctid, * from ${answersIn(name)} where health_service_id = ${this.healthServiceId})`;
  }

  /** A table whose rows are under the id that their patient's chart goes by, which differs after a merge. */
  bySurvivor(name: TableName) {
    return sql`(select coalesce(m.survivor_id, r.patient_id) as chart_id, r.* from ${this.table(name)} r
      left join ${this.table('charts')} m on m.patient_id = r.patient_id and m.survivor_id is not null)`;
  }

  /** The parts of a report often ask the same thing, and then share its rows. */
  once<Found>(question: unknown[], ask: () => Promise<Found[]>): Promise<Found[]> {
    const key = JSON.stringify(question);
    const rows = this.asked.get(key) ?? ask();
    this.asked.set(key, rows);
    return rows as Promise<Found[]>;
  }

  run<Found>(query: RawBuilder<Found>): Promise<Found[]> {
    const tables = this.database.tables();
    const compiled = query.compile(tables);
    return this.once([compiled.sql, compiled.parameters], async () => (await execute(tables, compiled)).rows);
  }

  /** Gives each row its `place`. */
  async placed<R>(query: RawBuilder<unknown>): Promise<R[]> {
    const rows = (await this.run(query)) as (Omit<Place, 'wardAtSite'> & { place?: Place })[];
    for (const row of rows) row.place ??= this.places.of(row);
    return rows as R[];
  }

  /** It steps through the index from one day to the next, and never reads the rows. */
  async days(name: TableName): Promise<Day[]> {
    const table = this.table(name);
    const rows = await this.run(sql<{ day: Day }>`
      with recursive known as (
        select min(day) as day from ${table} r
        union all select (select min(r.day) from ${table} r where r.day > known.day) from known where day is not null)
      select day from known where day is not null`);
    return rows.map(({ day }) => day);
  }

  async hasRows(name: TableName, scope: Scope): Promise<boolean> {
    const wanted = PLACE.flatMap((part) => {
      const spelling = this.places.spellings.get(scope[part]?.toLowerCase() ?? '');
      return scope[part] ? sql`${sql.ref(part)} = ${spelling ?? null}` : [];
    });
    const conditions = sql.join([sql`day between ${scope.from} and ${scope.to}`, ...wanted], sql` and `);
    return (await this.run(sql`select 1 as found from ${this.table(name)} r where ${conditions} limit 1`)).length > 0;
  }

  /** The rows of `from` in the reading's period, rolled up where `columns` and the place agree. `name` holds their days. */
  async read<R extends Row>(name: TableName, from: RawBuilder<unknown>, columns: readonly string[], reading: Reading) {
    const period = await this.periodOf(name, reading);
    if (!period) return [];
    const step = reading.stepOf && stepsIn(period, reading.stepOf).step;
    // Dollars are added up, so a rolled-up row has the mean of its rows'.
    const isAveraged = (column: string) => step !== null && column === 'dollars';
    const shown = sql.join(
      [...PLACE, ...columns].map((column) => (isAveraged(column) ? sql`avg(r.dollars) as dollars` : fetched(column))),
    );
    const alike = sql.join(
      [...PLACE, ...columns].map((column) => (isAveraged(column) ? sql`r.dollars is null` : sql.ref(`r.${column}`))),
    );
    return this.placed<R>(
      step
        ? sql`select ${step} as day, null as patient_id, count(*) as weight, ${shown}
              from ${from} r where ${within(period)} group by 1, ${alike}`
        : sql`select r.day, r.patient_id, ${shown} from ${from} r where ${within(period)}
              order by r.patient_id, r.day, r.turn`,
    );
  }

  /** The same for a table's rows that pass `test`, with whole months from a roll-up. What it sums is the mean of its rows'. */
  async readMonthly<R extends Row>(
    rollUp: RollUpName,
    name: TableName,
    columns: readonly string[],
    reading: Reading,
    test = sql`true`,
  ) {
    const period = await this.periodOf(name, reading);
    if (!period || !reading.stepOf)
      return this.read<R>(name, sql`(select * from ${this.table(name)} r where ${test})`, columns, reading);
    const { step, isWholeMonth, isInCutMonth } = stepsIn(period, reading.stepOf);
    const { alike, value, mean } = partsOf(rollUp, columns);
    return this.placed<R>(sql`
      select *, null as patient_id ${mean} from (
        select ${step} as day, sum(weight) as weight, sum(total) as total, ${alike} from (
          select day, weight, total::float8, ${alike} from ${this.months(rollUp, name)} r where ${isWholeMonth} and ${test}
          union all select day, 1, ${value}, ${alike} from ${this.table(name)} r where ${isInCutMonth} and ${test}
        ) r group by 1, total is null, ${alike}) r`);
  }

  /** The same for a table `IN_PATTERNS`. A pattern stands in for the patient. */
  async readPatterns<R extends Row>(name: TableName, columns: readonly string[], reading: Reading) {
    const period = await this.periodOf(name, reading);
    if (!period || !reading.stepOf) return this.read<R>(name, this.table(name), columns, reading);
    const { step, isWholeMonth, isInCutMonth } = stepsIn(period, reading.stepOf);
    const rollUp = name === 'wardDays' ? 'monthlyWardDays' : 'monthlyUse';
    const { alike, value, mean } = partsOf(rollUp, columns);
    return this.placed<R>(sql`
      select day, pattern as patient_id, weight, ${alike} ${mean} from (
        select day, pattern, turn, weight, total::float8, ${alike} from ${this.months(rollUp, name)} r where ${isWholeMonth}
        union all select g.day, g.pattern, g.turn, g.weight, g.total, ${alike} from (
          select ${step} as day, pattern, turn, count(*) as weight, sum(${value}) as total, min(ctid) as sample
          from ${this.table(name)} r where ${isInCutMonth} group by 1, 2, 3
        ) g, lateral (select * from ${answersIn(name)} where ctid = g.sample offset 0) r
      ) r order by day, pattern, turn`);
  }

  /** Gives each of `groups`, which has a `pattern` and the ctid of a `sample`, its `shared` columns. */
  async sharing<Group extends { shared: object }>(name: keyof typeof SHARED, groups: RawBuilder<unknown>) {
    const fields = sql.join(SHARED[name].map((column) => sql`${sql.lit(column)}, ${sql.ref(column)}`));
    const rows = await this.placed<{ pattern: string; shared?: object | null }>(sql`
      select *, case when row_number() over (partition by pattern) = 1
        then (select json_build_object(${fields}) from ${answersIn(name)} where ctid = g.sample) end as shared
      from (${groups}) g`);
    const shared = new Map(rows.flatMap((row) => (row.shared ? [[row.pattern, row.shared]] : [])));
    for (const row of rows) row.shared = shared.get(row.pattern);
    return rows as unknown as Group[];
  }

  /** As `read` would give them. */
  async readConsultations(reading: Reading): Promise<Consultation[]> {
    const [name, period] = ['consultations' as const, await this.periodOf('consultations', reading)];
    if (!period || !reading.stepOf) return this.read(name, this.table(name), ['hour', ...SHARED[name]], reading);
    const alike = columnsIn(['hour', 'pattern']);
    const groups = await this.sharing<Consultation & { shared: Consultation }>(
      name,
      sql`select ${stepsIn(period, reading.stepOf).step} as day, count(*) as weight, min(ctid) as sample, ${alike}
          from ${this.table(name)} r where ${within(period)} group by 1, ${alike}`,
    );
    return groups.map(({ shared, day, place, hour, weight }) =>
      rowOf(shared, { day, patientId: null, place, hour, weight }),
    );
  }

  private months(rollUp: RollUpName, source: TableName) {
    return sql`(select * from ${sql.table(`answers.${rollUp}`)}
      where health_service_id = ${this.healthServiceId} and source = ${source})`;
  }

  /** From the first day with a row in the reading's period to the last. */
  private async periodOf(name: TableName, { period }: Reading): Promise<Period | undefined> {
    const days = (await this.days(name)).filter((day) => day >= period.from && day <= period.to);
    const [from, to] = [days[0], days.at(-1)];
    return from && to ? { from, to } : undefined;
  }
}
