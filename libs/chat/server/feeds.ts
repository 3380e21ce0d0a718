import { sql } from 'kysely';
import { FEED_SIZE, audience, chatFeeds, reportedMessages, type MessageRow, type ReportedRow } from '#chat/contract';
import { audienceOf, membersOf } from '#chat/domain';
import type { LiveList } from '#kernel';
import { Serves, type ListScope, type LiveSource } from '#platform/live';
import { Progress, type Reads } from '#platform/projector';
import { messageRecords } from '#projections/chat';
import { hasMember, messagesIn, rowsOf } from './messages.js';

@Serves(Object.values(chatFeeds))
export class Feeds implements LiveSource<MessageRow> {
  readonly changedBy = { chatMessage: 'streamIds' } as const;
  readonly hearsEveryService = true;
  /** Each user has a room for direct messages, so hundreds ask about one change. They share a query until the next. */
  private readonly loads = new Map<string, Promise<MessageRow[]>>();

  constructor(progress: Progress) {
    progress.onChange(() => this.loads.clear());
  }

  async rows(list: LiveList<MessageRow>, { reads, userId }: ListScope, ids?: string[]): Promise<MessageRow[]> {
    const name = audience.parse(list.name.slice('chat-'.length));
    if (ids) {
      const changed = await this.changed(reads, ids);
      return changed.filter(
        ({ channel }) => audienceOf(channel) === name && (!userId || membersOf(channel).includes(userId)),
      );
    }
    const all = messagesIn(reads).where('audience', '=', name).orderBy('ordinal', 'desc').limit(FEED_SIZE);
    return rowsOf(reads, userId ? all.where(hasMember(userId)) : all);
  }

  /** These messages, and those whose threads they are in. */
  private changed(reads: Reads, ids: string[]): Promise<MessageRow[]> {
    const key = reads.healthServiceId + ids.join();
    const held = this.loads.get(key);
    if (held) return held;
    const threads = sql`select thread_id from ${sql.table(messageRecords.name)} where id = any(${ids}) and replaced_ordinal is null`;
    const load = rowsOf(reads, messagesIn(reads).where(sql<boolean>`r.id = any(${ids}::uuid[] || array(${threads}))`));
    this.loads.set(key, load);
    return load;
  }
}

/** Reports go to the author's own health service, wherever the reporter works. */
@Serves([reportedMessages])
export class ReportList implements LiveSource<ReportedRow> {
  readonly changedBy = { chatMessage: 'all' } as const;

  rows(_: unknown, { reads }: ListScope): Promise<ReportedRow[]> {
    return rowsOf(reads, reads.from(messageRecords).where('isReported', '=', true));
  }
}
