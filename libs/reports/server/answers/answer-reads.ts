import { sql, type CompiledQuery, type Kysely, type RawBuilder } from 'kysely';
import { DAY_MS, type Day } from '#kernel';
import type { Database } from '#platform/database';
import type { Scope } from '#reports/contract';
import { dayNumbered, type Place, type Places, type Reading, type Row } from '#reports/domain';
import { answersIn, type TableName } from './tables.js';

const PLACE = ['site', 'ward', 'team'] as const;
export const columnsIn = (names: readonly string[], table = 'r') =>
  sql.join([...PLACE, ...names].map((name) => sql.ref(`${table}.${name}`)));

/** Lists are fetched as JSON, which is read many times faster than a Postgres array. */
const LISTS = ['drugs', 'approvedDrugs', 'pageIds', 'reasons', 'itemsDone', 'drugClasses'];
const fetched = (name: string) =>
  LISTS.includes(name) ? sql`to_json(${sql.ref(`r.${name}`)}) as ${sql.ref(name)}` : sql.ref(`r.${name}`);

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
  run<Found>(query: RawBuilder<Found>): Promise<Found[]> {
    const tables = this.database.tables();
    const compiled = query.compile(tables);
    const key = JSON.stringify([compiled.sql, compiled.parameters]);
    const rows = this.asked.get(key) ?? execute(tables, compiled).then((result) => result.rows);
    this.asked.set(key, rows);
    return rows as Promise<Found[]>;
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
    const { within, step } = await this.stepsOf(name, reading);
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
              from ${from} r where ${within} group by 1, ${alike}`
        : sql`select r.day, r.patient_id, ${shown} from ${from} r where ${within} order by r.patient_id, r.day, r.turn`,
    );
  }

  /** The same for a table `IN_PATTERNS`. A pattern stands in for the patient, and an amount or a quantity is the mean of its rows'. */
  async readPatterns<R extends Row>(name: TableName, columns: readonly string[], reading: Reading) {
    const { within, step } = await this.stepsOf(name, reading);
    if (!step) return this.read<R>(name, this.table(name), columns, reading);
    const summed = columns.find((column) => column === 'amount' || column === 'quantity');
    // A pattern says whether there is an amount, but nothing of a quantity.
    const alike = summed === 'quantity' ? sql`, quantity is null, quantity_unit` : sql``;
    return this.placed<R>(sql`
      select g.day, g.pattern as patient_id, g.weight, ${summed ? sql`g.total / g.weight as ${sql.ref(summed)},` : sql``}
        ${columnsIn(columns.filter((column) => column !== summed))}
      from (
        select ${step} as day, pattern, turn, count(*) as weight, min(ctid) as sample
          ${summed ? sql`, sum(${sql.ref(summed)}) as total` : sql``}
        from ${this.table(name)} r where ${within} group by 1, 2, 3 ${alike}
      ) g, lateral (select * from ${answersIn(name)} where ctid = g.sample offset 0) r
      order by g.day, g.pattern, g.turn`);
  }

  /** `step` gives the first day of a row's step. */
  private async stepsOf(name: TableName, { period, stepOf }: Reading) {
    const days = (await this.days(name)).filter((day) => day >= period.from && day <= period.to);
    const [first, last] = [days[0], days.at(-1)];
    if (!first || !last) return { within: sql`false`, step: null };
    const within = sql`r.day between ${first} and ${last}`;
    if (!stepOf) return { within, step: null };
    // A day that has had its first row since `days` were read must still fall in its own step.
    const starts: Day[] = [];
    for (let number = Date.parse(first) / DAY_MS, previous; number <= Date.parse(last) / DAY_MS; number++) {
      const step = stepOf(dayNumbered(number));
      if (step !== previous) starts.push(dayNumbered(number));
      previous = step;
    }
    return { within, step: sql`(${starts}::date[])[width_bucket(r.day, ${starts}::date[])]` };
  }
}
