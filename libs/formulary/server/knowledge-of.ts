import { LRUCache } from 'lru-cache';
import { Knowledge, STARTER_KNOWLEDGE, type DrugMatcher } from '#formulary/domain';
import { plannedOnce } from '#platform/database';
import type { Reads } from '#platform/projector';
import { referenceChangeFacts } from '#projections/formulary';

/** Keyed by the id of the last event that went into each, so an entry is never out of date, in any process. */
const cache = new LRUCache<string, Promise<Knowledge>>({ max: 50 });

/** For when the rows themselves have been made afresh. */
export const forgetKnowledge = () => cache.clear();

const lastChange = (reads: Reads) =>
  reads
    .from(referenceChangeFacts)
    .select(['eventId', 'ordinal'])
    .orderBy('ordinal', 'desc')
    .limit(1)
    .modifyEnd(plannedOnce);

/** The drug knowledge of the health service that `reads` is confined to, as of the moment that it looks at. */
export async function knowledgeOf(reads: Reads): Promise<Knowledge> {
  const [last] = await reads.run(lastChange);
  if (!last) return STARTER_KNOWLEDGE;

  const load = async () => {
    const rows = await reads
      .from(referenceChangeFacts)
      .select(['tableName', 'key', 'revision', 'content'])
      .where('ordinal', '<=', last.ordinal)
      .orderBy('ordinal')
      .execute();
    return new Knowledge(
      rows.map(({ tableName, content, ...change }) => ({ ...change, table: tableName, row: content })),
    );
  };
  const knowledge = cache.get(last.eventId) ?? load();
  cache.set(last.eventId, knowledge);
  return knowledge.catch((error: unknown) => {
    cache.delete(last.eventId);
    throw error;
  });
}

/** Orders keep their raw text and are matched on each read, so a corrected match needs no rebuild. */
export const matcherOf = async (reads: Reads): Promise<DrugMatcher> => (await knowledgeOf(reads)).matcher;
