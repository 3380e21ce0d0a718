import { groupBy, instantAt, keysOf } from '#kernel';
import { RESULTS_IN_WORDS } from '#patients/server';
import type { Reads } from '#platform/projector';
import { pharmacyTaskRecords, vteRecords } from '#projections/stewardship';
import { endOfDayMs, type Basis, type Queryable } from './basis.js';
import { rollUpAfresh } from './roll-ups.js';
import { SUBJECTS, everyOne, type SubjectName } from './subjects.js';

// `answers.pending` holds what is due. `since` is the ordinal of the first change that its answers lack, and is null for
// one that is only to be made again on a new basis: that waits for all others. One whose last try threw has a `failure`,
// and waits for `retry_at` or for its next change.

const RETRIED_AT_ONCE = 50;

/** Events of other streams that bear on their patient's chart. */
const ABOUT_A_CHART = [
  'ChecklistItemTicked',
  'ChecklistItemUnticked',
  ...[vteRecords, pharmacyTaskRecords].flatMap(({ types }) => types),
];

const TRIGGERS = JSON.stringify([
  ...ABOUT_A_CHART.map((type) => ({ type, subject: 'chart', named_by: 'patient_id' })),
  ...Object.entries(SUBJECTS).flatMap(([subject, { follows, namedBy }]) =>
    [...new Set(follows.flatMap(({ types }) => types))].map((type) => ({ type, subject, named_by: namedBy })),
  ),
]);

/** The subjects of health service $1 that events after ordinal $2, and up to $3, have changed. $4 is `TRIGGERS`. */
const CHANGED = `
  select subject, id, min(ordinal) as since from (
    select health_service_id, case named_by when 'stream_id' then stream_id else patient_id end as id, ordinal, subject
    from event_index join json_to_recordset($4) as t (type text, subject text, named_by text) using (type)
    union all select *, 'chart' from (${RESULTS_IN_WORDS.changes}) results) changes
  where health_service_id = $1 and ordinal > $2 and ordinal <= $3 group by 1, 2`;

const KEEPING_THE_EARLIER = `
  on conflict (health_service_id, subject, id) do update set since = excluded.since
  where pending.since is null or pending.since > excluded.since`;

export interface Standing {
  /** Changes up to here are in the answers, or in the queue. */
  readonly ordinal: number;
  readonly basis: string;
  readonly generations: string;
  readonly today: string;
  /** False until the answers have once been whole. */
  readonly isFilled: boolean;
}

export async function standingOf({ healthServiceId }: Reads, on: Queryable): Promise<Standing | undefined> {
  const { rows } = await on.query<Standing>(
    'select ordinal, basis, generations, today, is_filled as "isFilled" from answers.services where health_service_id = $1',
    [healthServiceId],
  );
  return rows[0];
}

/** Those whose answers lack a change up to `through`, or with no `through` that are due for any reason. */
export async function subjectsDue(reads: Reads, on: Queryable, { ordinal }: Standing, through?: number) {
  const { rows } = await on.query<{ subject: SubjectName; id: string }>(
    `select subject, id from (${CHANGED}) changed union all
     select subject, id from answers.pending where health_service_id = $1 ${through === undefined ? '' : 'and since <= $3 limit 1'}`,
    [reads.healthServiceId, ordinal, through ?? Number.MAX_SAFE_INTEGER, TRIGGERS],
  );
  return rows;
}

/** How many wait only for a new basis, counted as far as `most`. */
export async function countRedoing({ healthServiceId }: Reads, on: Queryable, most: number): Promise<number> {
  const { rows } = await on.query<{ count: number }>(
    'select count(*) from (select from answers.pending where health_service_id = $1 and since is null and failure is null limit $2) waiting',
    [healthServiceId, most],
  );
  return rows[0]?.count ?? 0;
}

/** Queues whatever new events, a new day or a new basis have made due. */
export async function enqueue(reads: Reads, on: Queryable, basis: Basis): Promise<void> {
  const [serviceId, standing] = [reads.healthServiceId, await standingOf(reads, on)];
  const { ordinal, digest, generations, today, timeZone } = basis;
  // After a rebuild nothing that is stored is taken on trust.
  if (standing && standing.generations !== generations)
    await on.query('update answers.charts set digests = null where health_service_id = $1', [serviceId]);
  if (standing?.basis !== digest) {
    if (standing) await rollUpAfresh(on, serviceId);
    for (const subject of keysOf(SUBJECTS)) {
      const [every, values] = everyOne(subject, reads);
      await on.query(
        `insert into answers.pending select $${values.length}, $${values.length + 1}, id from (${every}) every on conflict do nothing`,
        [...values, subject],
      );
    }
  }
  if (standing && standing.ordinal < ordinal) {
    await on.query(`insert into answers.pending select $1, * from (${CHANGED}) changed ${KEEPING_THE_EARLIER}`, [
      serviceId,
      standing.ordinal,
      ordinal,
      TRIGGERS,
    ]);
  }
  if (standing && standing.today !== today) {
    await on.query(
      `insert into answers.pending select health_service_id, 'chart', patient_id, 0 from answers.charts
       where health_service_id = $1 and changes_with_time ${KEEPING_THE_EARLIER}`,
      [serviceId],
    );
  }
  await on.query(
    `insert into answers.services values ($1, $2, $3, $4, $5, $6, false) on conflict (health_service_id)
     do update set ordinal = $2, basis = $3, generations = $4, today = $5, day_ends_at = $6`,
    [serviceId, ordinal, digest, generations, today, instantAt(endOfDayMs(today, timeZone))],
  );
}

/** Has these charts' answers made again, for a change that no event of theirs tells of. */
export async function redoCharts(on: Queryable, healthServiceId: string, patientIds: readonly string[]) {
  await on.query(`insert into answers.pending select $1, 'chart', unnest($2::uuid[]), 0 ${KEEPING_THE_EARLIER}`, [
    healthServiceId,
    [...new Set(patientIds)],
  ]);
}

/** Takes those that have waited longest, and a few failed ones. They come back if the transaction does not commit. */
export async function take({ healthServiceId, now }: Reads, on: Queryable, most: number) {
  const { rows } = await on.query<{ subject: SubjectName; id: string }>(
    `delete from answers.pending where ctid = any(array(
       select ctid from answers.pending where health_service_id = $1 and (since is not null or failure is null)
       order by since limit $2 for update))
     returning subject, id`,
    [healthServiceId, most],
  );
  if (rows.length < most) {
    await on.query('update answers.services set is_filled = true where health_service_id = $1 and not is_filled', [
      healthServiceId,
    ]);
  }
  const { rows: retried } = await on.query<{ subject: SubjectName; id: string }>(
    `delete from answers.pending where ctid = any(array(
       select ctid from answers.pending where health_service_id = $1 and failure is not null and retry_at <= $2
       order by retry_at limit $3 for update))
     returning subject, id`,
    [healthServiceId, now(), RETRIED_AT_ONCE],
  );
  const bySubject = [...groupBy([...rows, ...retried], ({ subject }) => subject)];
  return bySubject.map(([subject, own]) => ({ subject, ids: own.map(({ id }) => id) }));
}
