import { sql } from 'kysely';
import type { Knowledge } from '#formulary/domain';
import type { Day } from '#kernel';
import type { Period } from '#reports/contract';
import type { IsolateRow } from '#reports/domain';
import { columnsIn, type AnswerReads } from './answer-reads.js';
import { within } from './steps.js';

interface AlikeIsolates extends Pick<IsolateRow, 'place' | 'organism' | 'specimen' | 'bodySite'> {
  readonly shared: { readonly reading: Pick<IsolateRow, 'isolate' | 'results'> };
  readonly isolates: readonly [index: number, day: Day, patientId: string][];
}

/** Each patient's stand together, in order. Those that differ only in their patient and day are fetched as one row. */
export async function readIsolates(answers: AnswerReads, period: Period, knowledge: Knowledge): Promise<IsolateRow[]> {
  const alike = columnsIn(['organism', 'specimen', 'bodySite', 'pattern']);
  const groups = await answers.sharing<AlikeIsolates>(
    'isolates',
    sql`select ${alike}, min(r.ctid) as sample, json_agg(json_build_array(index, day, patient_id)) as isolates from (
          select *, row_number() over (order by patient_id, turn) - 1 as index
          from ${answers.table('isolates')} r where ${within(period)}
        ) r group by ${alike}`,
  );
  const rows = new Array<IsolateRow>(groups.reduce((count, { isolates }) => count + isolates.length, 0));
  for (const { place, organism, specimen, bodySite, shared, isolates } of groups) {
    const { isolate, results } = shared.reading;
    for (const [index, day, patientId] of isolates)
      rows[index] = { day, patientId, place, organism, specimen, bodySite, isolate, results, knowledge };
  }
  return rows;
}
