import { batchesOf, keysOf, plural, unique } from '#kernel';
import { ChartReads } from '#patients/server';
import { isolatingFaults, type Connection, type Database } from '#platform/database';
import { describeError } from '#platform/logging';
import type { ReadModels, Reads } from '#platform/projector';
import { basisOf, placesOf, settingOf } from './basis.js';
import { standingOf, subjectsDue, type Standing } from './queue.js';
import { rollUpsDiffering, type RollUpName } from './roll-ups.js';
import { SUBJECTS, everyOne, type SubjectName } from './subjects.js';
import { sqlNameOf, type TableName } from './tables.js';
import { insertAnswers, withFormerSurvivors } from './writer.js';

const SUBJECTS_AT_ONCE = 500;

async function differing(on: Connection, reads: Reads, standing: Standing, name: SubjectName, ids: string[]) {
  const [subject, basis] = [SUBJECTS[name], await basisOf(reads, on)];
  // On a new basis all of them are about to be made again.
  if (standing.basis !== basis.digest) return [];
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
  return found;
}

/** Those that are queued, or that events have changed since `standing`. */
async function idsDue(on: Connection, reads: Reads, standing: Standing, name: SubjectName): Promise<string[]> {
  const due = await subjectsDue(reads, on, standing);
  return withFormerSurvivors(
    on,
    due.filter(({ subject }) => subject === name).map(({ id }) => id),
  );
}

async function inSnapshot(on: Connection, reads: Reads, name: SubjectName, ids: string[]) {
  const standing = await standingOf(reads, on);
  const found = standing ? await differing(on, reads, standing, name, ids) : [];
  return { standing, found, queued: standing && found.length > 0 ? await idsDue(on, reads, standing, name) : [] };
}

/** The answers are read in one snapshot and the facts outside it, so whatever was due in it or changed since is passed over. */
async function compareBatch(on: Connection, reads: Reads, name: SubjectName, ids: string[]) {
  await on.query('begin isolation level repeatable read');
  const { standing, found, queued } = await inSnapshot(on, reads, name, ids).finally(() => on.query('rollback'));
  if (!standing || found.length === 0) return [];
  const changed = [...queued, ...(await idsDue(on, reads, standing, name))];
  const merged = name === 'chart' ? [...(await ChartReads.of(reads, changed)).survivors].flat() : [];
  const due = new Set([...changed, ...merged]);
  return found.filter(({ id }) => !due.has(id));
}

/** Makes every answer afresh from the read models, and says how the stored ones differ. Wardlight may be running. */
export function compareAnswers({ database, readModels }: { database: Database; readModels: ReadModels }) {
  return database.withConnection(async (on): Promise<string[]> => {
    const { rows: services } = await on.query<{ id: string }>('select health_service_id as id from answers.services');
    const found: { table: TableName; id: string }[] = [];
    const rollUps: RollUpName[] = [];
    const unmade: string[] = [];
    for (const reads of services.map(({ id }) => readModels.of(id))) {
      rollUps.push(...(await rollUpsDiffering(on, reads.healthServiceId)));
      for (const name of keysOf(SUBJECTS)) {
        const { rows } = await on.query<{ id: string }>(...everyOne(name, reads));
        for (const ids of batchesOf(
          rows.map(({ id }) => id),
          SUBJECTS_AT_ONCE,
        )) {
          const faults = await isolatingFaults(ids, async (some) => {
            found.push(...(await compareBatch(on, reads, name, some)));
          });
          for (const [id, error] of faults) unmade.push(`${name} ${id} (${describeError(error).message})`);
        }
      }
    }
    const tables = unique(found.map(({ table }) => table)).map((table) => {
      const count = found.filter((each) => each.table === table).length;
      return `The answers in ${sqlNameOf(table)} differ from the read models for ${plural(count, 'record')}.`;
    });
    const sums = unique(rollUps).map(
      (name) => `The answers in ${sqlNameOf(name)} differ from the rows that they add up.`,
    );
    const findings = [...tables, ...sums].map((finding) => `${finding} Run "wardlight rebuild".`);
    if (unmade[0])
      findings.push(`No answers can be made for ${plural(unmade.length, 'record')}, such as ${unmade[0]}.`);
    return findings;
  });
}
