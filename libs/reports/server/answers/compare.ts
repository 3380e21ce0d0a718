import { batchesOf, keysOf, plural, unique } from '#kernel';
import { ChartReads } from '#patients/server';
import type { Connection, Database } from '#platform/database';
import type { ReadModels, Reads } from '#platform/projector';
import { basisOf, placesOf, settingOf } from './basis.js';
import { standingOf, subjectsDue } from './queue.js';
import { SUBJECTS, type SubjectName } from './subjects.js';
import { sqlNameOf, type TableName } from './tables.js';
import { insertAnswers, withFormerSurvivors } from './writer.js';

const SUBJECTS_AT_ONCE = 500;

/** Every one that has facts or answers. */
async function idsOf(on: Connection, reads: Reads, name: SubjectName): Promise<string[]> {
  const { tables, key, all } = SUBJECTS[name];
  const { sql, parameters } = all(reads).compile();
  const stored = tables.map(
    (table) => `select ${key} from answers.${sqlNameOf(table)} where health_service_id = $${parameters.length + 1}`,
  );
  const { rows } = await on.query<{ id: string }>([sql, ...stored].join(' union '), [
    ...[...parameters, reads.healthServiceId],
  ]);
  return rows.map(({ id }) => id);
}

/** In one snapshot of the answers. Those that are due to be made again are passed over. */
async function differing(on: Connection, reads: Reads, name: SubjectName, ids: string[]) {
  const subject = SUBJECTS[name];
  const [standing, basis] = [await standingOf(reads, on), await basisOf(reads, on)];
  if (standing?.basis !== basis.digest) return [];
  const setting = settingOf({ ...basis, today: standing.today }, await placesOf(reads, on));
  const made = await subject.make(reads, ids, setting);

  const found: { table: TableName; id: string }[] = [];
  for (const table of subject.tables) {
    const sqlName = sqlNameOf(table);
    await on.query(`create temporary table ${sqlName} (like answers.${sqlName})`);
    await insertAnswers(on, 'pg_temp', table, reads, made);
    const rowsIn = (schema: string, sign: number) =>
      `select ${subject.key} as id, md5(t::text) as content, ${sign} as sign from ${schema}.${sqlName} t where ${subject.key} = any($1)`;
    const { rows } = await on.query<{ id: string }>(
      `select distinct id from (${rowsIn('answers', 1)} union all ${rowsIn('pg_temp', -1)}) both_ways
       group by id, content having sum(sign) <> 0`,
      [ids],
    );
    found.push(...rows.map(({ id }) => ({ table, id })));
  }
  return found.length === 0 ? [] : withoutTheDue(found);

  async function withoutTheDue(all: typeof found) {
    const isDue = async (where: Parameters<typeof subjectsDue>[1]) =>
      standing ? (await subjectsDue(reads, where, standing)).filter((each) => each.subject === name) : [];
    // The facts were read outside the snapshot, and so may have changed since it began.
    const queued = await withFormerSurvivors(on, (await isDue(on)).map(({ id }) => id));
    await on.query('rollback');
    const changed = await withFormerSurvivors(on, (await isDue(on)).map(({ id }) => id));
    const { survivors } = await ChartReads.of(reads, [...queued, ...changed]);
    const due = new Set([...queued, ...changed, ...(name === 'chart' ? [...survivors].flat() : [])]);
    return all.filter(({ id }) => !due.has(id));
  }
}

/** Makes every answer afresh from the read models, and says how the stored ones differ. Wardlight may be running. */
export function compareAnswers({ database, readModels }: { database: Database; readModels: ReadModels }) {
  return database.withConnection(async (on): Promise<string[]> => {
    const { rows: services } = await on.query<{ id: string }>('select health_service_id as id from answers.services');
    const found: { table: TableName; id: string }[] = [];
    for (const reads of services.map(({ id }) => readModels.of(id))) {
      for (const name of keysOf(SUBJECTS)) {
        for (const ids of batchesOf(await idsOf(on, reads, name), SUBJECTS_AT_ONCE)) {
          await on.query('begin isolation level repeatable read');
          found.push(...(await differing(on, reads, name, ids)));
          await on.query('rollback');
        }
      }
    }
    return unique(found.map(({ table }) => table)).map((table) => {
      const count = found.filter((each) => each.table === table).length;
      return `The answers in ${sqlNameOf(table)} differ from the read models for ${plural(count, 'record')}. Run "wardlight rebuild".`;
    });
  });
}
