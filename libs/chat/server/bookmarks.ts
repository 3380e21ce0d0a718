import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type { ChannelSummary } from '#chat/contract';
import { Database } from '#platform/database';
import type { CallContext } from '#platform/http';
import { readableBy } from './messages.js';

interface Tables {
  chatBookmarks: { accountId: string; channel: string; place: number };
}

/** How far each user has read in each channel. A plain table: reading is not an event. */
@Injectable()
export class Bookmarks {
  constructor(private readonly database: Database) {}

  async move(accountId: string, channel: string, place: number): Promise<void> {
    await this.database
      .tables<Tables>()
      .insertInto('chatBookmarks')
      .values({ accountId, channel, place })
      .onConflict((conflict) =>
        conflict
          .columns(['accountId', 'channel'])
          .doUpdateSet({ place: sql`greatest(chat_bookmarks.place, excluded.place)` }),
      )
      .execute();
  }

  async placeOf(accountId: string, channel: string): Promise<number> {
    const found = await this.database
      .tables<Tables>()
      .selectFrom('chatBookmarks')
      .select('place')
      .where((row) => row.and({ accountId, channel }))
      .executeTakeFirst();
    return found?.place ?? 0;
  }

  channelsOf({ reads, actor }: CallContext): Promise<ChannelSummary[]> {
    const read = sql`coalesce((select b.place from chat_bookmarks b where b.account_id = ${actor.id} and b.channel = r.channel), 0)`;
    return readableBy(reads, actor)
      .select(['channel', sql<number>`max(place)`.as('lastOrder')])
      .select(
        sql<number>`count(*) filter (where place > ${read} and author_id <> ${actor.id} and not is_gone)`.as('unread'),
      )
      .groupBy('channel')
      .execute();
  }
}
