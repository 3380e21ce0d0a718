import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { PRESENCE_EVERY_MS, type OutputOf, type PresenceCall } from '#kernel';
import { Database, plannedOnce } from '#platform/database';
import type { CallTo } from '#platform/http';

/** Someone who has missed three beats has gone. */
const GONE_AFTER_MS = PRESENCE_EVERY_MS * 3.5;

interface Tables {
  presence: {
    healthServiceId: string;
    topic: string;
    userId: string;
    tab: string;
    name: string;
    place: string | null;
    seenAt: string;
  };
}

/** Who is looking at what. It is kept in Postgres, by Postgres's clock, so that every api process gives one answer. */
@Injectable()
export class Presence {
  private sweptMs = -Infinity;

  constructor(private readonly database: Database) {}

  async note(
    call: PresenceCall,
    { input, context }: Pick<CallTo<PresenceCall>, 'input' | 'context'>,
  ): Promise<OutputOf<PresenceCall>> {
    const db = this.database.tables<Tables>();
    const { healthServiceId, actor } = context;
    const topic = `${call.path} ${input.id.toLowerCase()}`;
    const viewer = { healthServiceId, topic, userId: actor.id, tab: input.tab };

    const gone = sql<string>`now() - ${GONE_AFTER_MS} * interval '1 millisecond'`;
    if (performance.now() - this.sweptMs > GONE_AFTER_MS) {
      this.sweptMs = performance.now();
      await db.deleteFrom('presence').where('seenAt', '<', gone).execute();
    }
    if (input.leaving) {
      await db
        .deleteFrom('presence')
        .where((row) => row.and(viewer))
        .execute();
      return { others: [] };
    }

    const latest = { name: actor.name, place: input.at, seenAt: sql<string>`now()` };
    const others = await db
      .with('noted', (noting) =>
        noting
          .insertInto('presence')
          .values({ ...viewer, ...latest })
          .onConflict((conflict) =>
            conflict.columns(['healthServiceId', 'topic', 'userId', 'tab']).doUpdateSet(latest),
          ),
      )
      .selectFrom('presence')
      .select(['userId as id', 'name', 'place as at'])
      .distinct()
      .where((row) => row.and({ healthServiceId, topic }))
      .where('userId', '!=', actor.id)
      .where('seenAt', '>=', gone)
      .orderBy('name')
      .modifyEnd(plannedOnce)
      .execute();
    return { others };
  }
}
