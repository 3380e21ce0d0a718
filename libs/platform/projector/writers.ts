import { groupBy, type Counted, type Facts, type Projection, type Reaction, type Records } from '#kernel';
import type { Connection } from '#platform/database';
import { streamName } from '#platform/streams';
import { inParallel } from '#platform/time';
import type { ProjectorParts } from './parts.js';
import { Table } from './table.js';

/** Folds a batch for one follower and writes what comes of it, inside the caller's transaction. */
export type Writer = (connection: Connection, batch: readonly Counted[]) => Promise<void>;

type Sources = Pick<ProjectorParts, 'vault' | 'log' | 'catalogue'>;

const STREAMS_READ_AT_ONCE = 4;

/** In a table that `isOutdated` the stored states are another release's, or missing, so no fold continues from them. */
export function writerFor(
  follower: Projection | Reaction,
  schema: string,
  sources: Sources,
  { isOutdated = false } = {},
): Writer {
  const write =
    follower.kind === 'reaction'
      ? jobWriter(follower)
      : follower.kind === 'facts'
        ? factWriter(follower, new Table(schema, follower.name))
        : recordWriter(follower, new Table(schema, follower.name), sources, isOutdated);
  if (follower.types === 'every') return write;

  const types = new Set(follower.types);
  return async (connection, batch) => {
    const events = batch.filter((event) => types.has(event.type));
    if (events.length > 0) await write(connection, events);
  };
}

function factWriter(facts: Facts, table: Table): Writer {
  return (connection, events) =>
    table.insert(
      connection,
      events.flatMap((event) =>
        facts.rows(event).map((row) => ({ ordinal: event.ordinal, healthServiceId: event.healthServiceId, ...row })),
      ),
    );
}

/** The state that a stream had before `next`, from the log. Its earlier events, whose ordinals are not known, take that of `next`. */
async function foldUpTo(next: Counted, records: Records, { vault, log, catalogue }: Sources): Promise<unknown> {
  const stored = await log.readStream(streamName({ kind: next.streamKind }, next.streamId));
  const sealed = catalogue
    .count(stored.slice(0, next.version - 1), 0)
    .filter(({ type }) => records.types.includes(type));
  const events = records.opensPersonal ? await vault.open(sealed) : sealed;
  return events.reduce<unknown>((state, event) => records.apply(state, { ...event, ordinal: next.ordinal }), undefined);
}

function recordWriter(records: Records, table: Table, sources: Sources, isOutdated: boolean): Writer {
  // One statement both fetches the rows that the batch continues and retires them.
  const takeCurrentRows = records.keepsVersions
    ? `update ${table.sqlName} t set replaced_ordinal = next.ordinal
       from unnest($1::uuid[], $2::bigint[]) as next (id, ordinal)
       where t.id = any($1) and t.id = next.id and t.replaced_ordinal is null returning t.id, t.state`
    : `delete from ${table.sqlName} where id = any($1) and replaced_ordinal is null returning id, state`;

  async function currentStates(connection: Connection, firstEvents: Counted[]): Promise<Map<string, unknown>> {
    const continuing = firstEvents.filter((event) => event.version > 1);
    if (continuing.length === 0) return new Map();
    const ids = continuing.map((event) => event.streamId);
    const values = records.keepsVersions ? [ids, continuing.map((event) => event.ordinal)] : [ids];
    const { rows } = await connection.query<{ id: string; state: unknown }>(takeCurrentRows, values);
    const states = new Map(rows.map(({ id, state }) => [id, state]));
    if (isOutdated) {
      await inParallel(continuing, STREAMS_READ_AT_ONCE, async (event) =>
        states.set(event.streamId, await foldUpTo(event, records, sources)),
      );
    }
    return states;
  }

  return async (connection, sealed) => {
    const byStream = groupBy(
      records.opensPersonal ? await sources.vault.open(sealed) : sealed,
      (event) => event.streamId,
    );
    const states = await currentStates(
      connection,
      [...byStream.values()].flatMap((events) => events.slice(0, 1)),
    );

    const rows: object[] = [];
    for (const [id, events] of byStream) {
      let state = states.get(id);
      for (const [index, event] of events.entries()) {
        state = records.apply(state, event);
        const replacedOrdinal = events[index + 1]?.ordinal ?? null;
        if (replacedOrdinal !== null && !records.keepsVersions) continue;
        const { ordinal, healthServiceId, patientId, version } = event;
        rows.push({
          ordinal,
          healthServiceId,
          id,
          patientId,
          version,
          replacedOrdinal,
          state,
          ...records.columns(state),
        });
      }
    }
    await table.insert(connection, rows);
  };
}

function jobWriter(reaction: Reaction): Writer {
  return async (connection, events) => {
    const all = events
      .filter((event) => !event.quiet)
      .flatMap((event) =>
        reaction.jobRequests(event).map(({ data, recipient = '', dueAt = event.recordedAt, mayJoin }) => ({
          event: event.id,
          service: event.healthServiceId,
          correlation: event.correlationId,
          recipient,
          data,
          due: dueAt,
          mayJoin,
        })),
      );
    const rows = [...groupBy(all, ({ service, mayJoin }) => mayJoin && service)].flatMap(([service, some]) => {
      const joined = service && reaction.gather?.(some.map(({ data }) => data));
      return joined ? some.slice(0, joined.length).map((row, index) => ({ ...row, data: joined[index] })) : some;
    });
    if (rows.length === 0) return;
    await connection.query(
      `with added as (
         insert into outbox (reaction, job, event_id, health_service_id, correlation_id, recipient, data, due_at)
         select $1, $2, * from json_to_recordset($3)
           as r (event uuid, service uuid, correlation uuid, recipient text, data jsonb, due timestamptz)
         on conflict do nothing
       )
       select pg_notify('jobs', '')`,
      [reaction.name, reaction.job.name, JSON.stringify(rows)],
    );
  };
}
