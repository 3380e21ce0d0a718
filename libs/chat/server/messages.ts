import { sql } from 'kysely';
import type { ReportedRow } from '#chat/contract';
import { audiencesOf } from '#chat/domain';
import type { Actor } from '#kernel';
import type { Reads } from '#platform/projector';
import { messageRecords } from '#projections/chat';

/** The health service's own messages, and the community's from every service. */
export const messagesIn = (reads: Reads) => reads.fromShared(messageRecords);
export type Messages = ReturnType<typeof messagesIn>;

export const hasMember = (accountId: string) => sql<boolean>`${accountId}::uuid = any(r.members)`;

export const readableBy = (reads: Reads, actor: Actor): Messages =>
  messagesIn(reads)
    .where('audience', 'in', audiencesOf(actor))
    .where((row) => row.or([row('audience', '!=', 'direct'), hasMember(actor.id)]));

export async function rowsOf(reads: Reads, messages: Messages): Promise<ReportedRow[]> {
  const replies = sql`from ${sql.table(messageRecords.name)} reply where reply.thread_id = r.id`;
  const found = await messages
    .select(['id', 'state'])
    .select(sql<number>`(select count(*) ${replies} and not reply.is_gone)`.as('replies'))
    .select(sql<number>`greatest(r.ordinal, (select max(reply.ordinal) ${replies}))`.as('revision'))
    .execute();
  return reads.open(found.map(({ state, ...row }) => ({ ...state, ...row })));
}
