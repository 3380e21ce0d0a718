import { instantAt, plural } from '#kernel';
import type { FailureCheck } from '#platform/catalogue';
import { describeError } from '#platform/logging';
import type { Reads } from '#platform/projector';
import type { Queryable } from './basis.js';
import type { SubjectName } from './subjects.js';

const RETRY_MS = 60_000;

/** Puts one back in the queue whose answers could not be made. Its old answers stand meanwhile. */
export async function noteFailure(reads: Reads, on: Queryable, subject: SubjectName, id: string, error: unknown) {
  await on.query(
    `insert into answers.pending (health_service_id, subject, id, failure, retry_at) values ($1, $2, $3, $4, $5)
     on conflict (health_service_id, subject, id) do update set failure = $4, retry_at = $5`,
    [reads.healthServiceId, subject, id, describeError(error).message, instantAt(Date.parse(reads.now()) + RETRY_MS)],
  );
}

export async function hasFailures({ healthServiceId }: Reads, on: Queryable): Promise<boolean> {
  const { rows } = await on.query(
    'select from answers.pending where health_service_id = $1 and failure is not null limit 1',
    [healthServiceId],
  );
  return rows.length > 0;
}

export const failedAnswers: FailureCheck = async ({ pool }) => {
  const { rows } = await pool.query<{ count: number; subject: string; id: string; failure: string }>(
    'select count(*) over (), subject, id, failure from answers.pending where failure is not null order by id limit 1',
  );
  if (!rows[0]) return undefined;
  const { count, subject, id, failure } = rows[0];
  return {
    name: 'answers',
    failure: `${plural(count, 'record')} cannot be counted in reports, such as ${subject} ${id} (${failure}). All others are counted.`,
  };
};
