import { isOutage } from '#platform/database';
import type { Platform } from '#platform/runtime';
import { keepRunning, pause, type Running } from '#platform/time';
import { factsReached } from './basis.js';
import type { AnswerKeeper } from './keeper.js';

/** Changes gather for this long, so that a chart which changes often is counted less often. A report never waits for it. */
const GATHER_MS = 10_000;
const RETRY_MS = 60_000;

type Parts = Pick<Platform, 'database' | 'readModels' | 'clock' | 'logger'>;

/** With `isFirst`, all of them: a new release may count differently. */
async function servicesDue({ database, clock }: Parts, isFirst: boolean): Promise<string[]> {
  const { ordinal, generations } = await factsReached(database.pool);
  const { rows } = await database.pool.query<{ id: string }>(
    `select s.id from health_services s left join answers.services a on a.health_service_id = s.id
     where s.replaced_ordinal is null and ($1 or a.is_filled is not true or a.generations <> $2 or a.day_ends_at < $3
       or (select min(e.ordinal) from event_index e where e.health_service_id = s.id and e.ordinal > a.ordinal) <= $4
       or exists (select from answers.pending p where p.health_service_id = s.id))`,
    [isFirst, generations, clock.now(), ordinal],
  );
  return rows.map(({ id }) => id);
}

/** The worker's part. Health services take turns, so that one's import or fault does not hold back another. */
export function startKeepingAnswers(parts: Parts, keeper: AnswerKeeper): Running {
  const restingUntilMs = new Map<string, number>();
  let isFirst = true;
  return keepRunning('Keeping the answers', parts.logger, async (signal) => {
    let hasMore = false;
    for (const id of await servicesDue(parts, isFirst)) {
      if (signal.aborted || performance.now() < (restingUntilMs.get(id) ?? 0)) continue;
      try {
        if ((await keeper.step(parts.readModels.of(id))) === 'more') hasMore = true;
      } catch (error) {
        if (isOutage(error)) throw error;
        parts.logger.error("A health service's answers could not be made", error, { healthServiceId: id });
        restingUntilMs.set(id, performance.now() + RETRY_MS);
      }
    }
    isFirst = false;
    if (!hasMore) await pause(GATHER_MS, signal);
  });
}

/** Brings every health service's answers up to date, where no worker is running. */
export async function finishAnswers(parts: Parts, keeper: AnswerKeeper): Promise<void> {
  for (const id of await servicesDue(parts, true)) await keeper.finish(parts.readModels.of(id));
}
