import { unique } from '#kernel';
import type { Connection } from '#platform/database';
import { Table, type Reads } from '#platform/projector';
import type { Placing, Setting } from '#reports/domain';
import type { Queryable } from './basis.js';
import { rollUp } from './roll-ups.js';
import { SUBJECTS, type Made, type Subject } from './subjects.js';
import { sqlNameOf, type TableName } from './tables.js';

const ROWS_AT_ONCE = 2000;
const tables = new Map<string, Table>();

export async function insertAnswers(
  on: Connection,
  schema: string,
  name: TableName,
  { healthServiceId }: Reads,
  made: Made[],
) {
  const table = tables.get(schema + name) ?? new Table(schema, sqlNameOf(name));
  tables.set(schema + name, table);
  const rows = made.flatMap((each) => each.rows[name] ?? []);
  for (const row of rows) row.healthServiceId = healthServiceId;
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE)
    await table.insert(on, rows.slice(start, start + ROWS_AT_ONCE));
}

async function chartsAsStored(on: Queryable, ids: readonly string[]) {
  const { rows } = await on.query<{ id: string; survivorId: string | null; digests: Made['digests'] | null }>(
    'select patient_id as id, survivor_id as "survivorId", digests from answers.charts where patient_id = any($1)',
    [ids],
  );
  return rows;
}

/** With the records that they were merged into when their answers were last made. */
export const withFormerSurvivors = async (on: Queryable, ids: readonly string[]) =>
  unique([...ids, ...(await chartsAsStored(on, ids)).flatMap(({ survivorId }) => survivorId ?? [])]);

/** Makes these subjects' answers again, and writes those that may differ. */
export async function redo(on: Connection, reads: Reads, subject: Subject, ids: string[], setting: Setting & Placing) {
  const isChart = subject === SUBJECTS.chart;
  const made = await subject.make(reads, isChart ? await withFormerSurvivors(on, ids) : ids, setting);
  const before = isChart
    ? await chartsAsStored(
        on,
        made.map(({ id }) => id),
      )
    : [];
  const digestsBefore = new Map(before.map(({ id, digests }) => [id, digests]));
  for (const table of subject.tables) {
    const mayDiffer = ({ id, digests }: Made) => {
      const stored = digestsBefore.get(id);
      return !stored || table === 'charts' || digests?.[table] !== stored[table];
    };
    const changed = made.filter(mayDiffer);
    const held = changed.map(({ id }) => id);
    if (held.length === 0) continue;
    await rollUp(on, table, held, -1);
    await on.query(`delete from answers.${sqlNameOf(table)} where ${subject.key} = any($1)`, [held]);
    await insertAnswers(on, 'answers', table, reads, changed);
    await rollUp(on, table, held, 1);
  }
}
