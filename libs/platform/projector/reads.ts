import { sql, type AliasedExpression, type Compilable, type SelectQueryBuilder } from 'kysely';
import {
  Refusal,
  notFound,
  type Instant,
  type Projection,
  type RecordColumns,
  type Records,
  type RowOf,
} from '#kernel';
import { plannedOnce, templateOf, type Database } from '#platform/database';
import type { Clock } from '#platform/time';
import type { Vault } from '#platform/vault';

/** The only way to a read model: every query that it starts is confined to one health service. */
export class Reads {
  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
    readonly healthServiceId: string,
    /** The time that answers are for. */
    readonly now: () => Instant,
    private readonly asOfOrdinal?: number,
    /** The projections read so far. If one of them is stale, so is the answer. */
    readonly used = new Set<string>(),
    private readonly isRefused: (projectionName: string) => boolean = () => false,
  ) {}

  /** The read models as they were just after the event with this ordinal, seen from the instant `at`. */
  asOf(ordinal: number, at = this.now()): Reads {
    return new Reads(this.database, this.vault, this.healthServiceId, () => at, ordinal, this.used, this.isRefused);
  }

  /** Starts a query on a projection's table, under the alias `r`. Of a record it finds the current version. */
  from<P extends Projection>(projection: P): SelectQueryBuilder<{ r: RowOf<P> }, 'r', object> {
    this.use(projection.name);
    return this.database
      .tables<{ r: RowOf<P> }>()
      .selectFrom(sql.table(projection.name).as('r'))
      .where(sql<boolean>`r.health_service_id = ${this.healthServiceId} and ${this.inForce(projection)}`);
  }

  /** The same, and also the rows that other health services have marked as `shared` with all. */
  fromShared<State, Columns extends { shared: boolean }>(
    projection: Records<State, Columns>,
  ): SelectQueryBuilder<{ r: RecordColumns<State> & Columns }, 'r', object> {
    this.use(projection.name);
    return this.database
      .tables<{ r: RecordColumns<State> & Columns }>()
      .selectFrom(sql.table(projection.name).as('r'))
      .where(sql<boolean>`(r.health_service_id = ${this.healthServiceId} or r.shared) and ${this.inForce(projection)}`);
  }

  /** `Database.run`, for a frequent query on the read models. */
  run<Values extends unknown[], Row>(
    query: (reads: Reads, ...values: Values) => Compilable<Row>,
    ...values: Values
  ): Promise<Row[]> {
    const all: [string, number | undefined, ...Values] = [this.healthServiceId, this.asOfOrdinal, ...values];
    const { template, used } = templateOf(query, all, (healthServiceId, asOfOrdinal, ...standIns) => {
      const reads = new Reads(this.database, this.vault, healthServiceId, this.now, asOfOrdinal);
      return { template: query(reads, ...standIns).compile(), used: reads.used };
    });
    for (const name of used) this.use(name);
    return this.database.runTemplate(template, all);
  }

  /** One record's state, with its personal fields still sealed. */
  async record<State, Columns extends object>(
    projection: Records<State, Columns>,
    id: string,
    noun: string,
  ): Promise<{ state: State }> {
    const found = await this.from(projection)
      .select(sql<State>`r.state`.as('state'))
      .where(sql<boolean>`r.id = ${id}`)
      .executeTakeFirst();
    if (!found) throw notFound(noun);
    return found as { state: State };
  }

  /** Starts a query on the result of another, under the alias `r`. */
  over<Tables, From extends keyof Tables, Row>(
    inner: SelectQueryBuilder<Tables, From, Row>,
  ): SelectQueryBuilder<{ r: Row }, 'r', object> {
    return this.database.tables<{ r: Row }>().selectFrom(inner.as('r'));
  }

  /** Starts one statement whose columns are each the result of another query. */
  together<const Column extends AliasedExpression<unknown, string>>(columns: readonly Column[]) {
    return this.database.tables<object>().selectNoFrom(columns);
  }

  /** Opens the personal fields in what was read. */
  open<Value>(value: Value): Promise<Value> {
    return this.vault.open(value);
  }

  private use(projectionName: string): void {
    if (this.isRefused(projectionName)) {
      throw new Refusal(
        'UPGRADING',
        'Wardlight is still preparing this after an upgrade. Try again in a few minutes.',
        503,
      );
    }
    this.used.add(projectionName);
  }

  private inForce(projection: Projection) {
    const { asOfOrdinal } = this;
    if (asOfOrdinal === undefined) return projection.kind === 'facts' ? sql`true` : sql`r.replaced_ordinal is null`;
    if (projection.kind === 'facts') return sql`r.ordinal <= ${asOfOrdinal}`;
    if (!projection.keepsVersions) throw new TypeError(`${projection.name} keeps no versions to look back on.`);
    return sql`r.ordinal <= ${asOfOrdinal} and (r.replaced_ordinal is null or r.replaced_ordinal > ${asOfOrdinal})`;
  }
}

export class ReadModels {
  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly progress: { isUnfilled(projectionName: string): boolean },
    private readonly clock: Clock,
  ) {}

  of(healthServiceId: string): Reads {
    return new Reads(this.database, this.vault, healthServiceId, () => this.clock.now());
  }

  /** For a command or a job. A screen can say that it lacks the past, but a decision would take that as "none". */
  forDeciding(healthServiceId: string): Reads {
    const isUnfilled = (name: string) => this.progress.isUnfilled(name);
    return new Reads(
      this.database,
      this.vault,
      healthServiceId,
      () => this.clock.now(),
      undefined,
      undefined,
      isUnfilled,
    );
  }
}

/** For `where(column, '=', anyOf(ids))`: one parameter however many ids there are, and none is allowed. */
export const anyOf = (values: readonly string[]) => sql<string>`any(${values})`;

/** The same, for a frequent query that these ids alone narrow down. See `plannedOnce`. */
export const anyId = (ids: readonly string[]) => sql<string>`any(${ids}) ${plannedOnce}`;
