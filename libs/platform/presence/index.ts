import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { SLOW_PRESENCE_EVERY_MS, type OutputOf, type PresenceCall } from '#kernel';
import { Database, plannedOnce } from '#platform/database';
import type { Sent } from '#platform/http';

/** Someone who has missed three beats has gone. */
const BEATS_OF_GRACE = 3.5;
const SWEPT_AFTER_MS = SLOW_PRESENCE_EVERY_MS * BEATS_OF_GRACE;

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

const ago = (ms: number) => sql<string>`now() - ${ms} * interval '1 millisecond'`;
const topicOf = ({ path }: PresenceCall, id: string) => `${path} ${id.toLowerCase()}`;

/** Who is looking at what. It is kept in Postgres, by Postgres's clock, so that every api process gives one answer. */
@Injectable()
export class Presence {
  private sweptMs = -Infinity;

  constructor(private readonly database: Database) {}

  /** `hasMoved` says whether this window's place has changed. */
  async note(
    call: PresenceCall,
    { input, context }: Sent<PresenceCall>,
  ): Promise<OutputOf<PresenceCall> & { hasMoved: boolean }> {
    const { healthServiceId, actor } = context;
    const viewer = { healthServiceId, topic: topicOf(call, input.id), userId: actor.id, tab: input.tab };

    if (performance.now() - this.sweptMs > SWEPT_AFTER_MS) {
      this.sweptMs = performance.now();
      await this.db.deleteFrom('presence').where('seenAt', '<', ago(SWEPT_AFTER_MS)).execute();
    }
    if (input.leaving) {
      await this.db
        .deleteFrom('presence')
        .where((row) => row.and(viewer))
        .execute();
      return { others: [], hasMoved: true };
    }

    const present = await this.database.run(
      this.noting,
      call.everyMs * BEATS_OF_GRACE,
      healthServiceId,
      viewer.topic,
      actor.id,
      input.tab,
      actor.name,
      input.at,
    );
    const before = present.find(({ userId, tab }) => userId === actor.id && tab === input.tab);
    const others = present
      .filter(({ userId }) => userId !== actor.id)
      .map(({ userId: id, name, place: at }) => [`${id} ${at}`, { id, name, at }] as const);
    return { others: [...new Map(others).values()], hasMoved: (before?.place ?? null) !== input.at };
  }

  /** Every window that has this thing open. */
  at(call: PresenceCall, id: string, healthServiceId: string) {
    return this.database.run(this.seen, call.everyMs * BEATS_OF_GRACE, healthServiceId, topicOf(call, id));
  }

  private readonly seen = (withinMs: number, healthServiceId: string, topic: string) =>
    this.db
      .selectFrom('presence')
      .select(['userId', 'tab', 'name', 'place'])
      .where((row) => row.and({ healthServiceId, topic }))
      .where('seenAt', '>=', ago(withinMs))
      .modifyEnd(plannedOnce);

  /** A statement does not see its own insert, so this finds where the window was before. */
  private readonly noting = (
    withinMs: number,
    healthServiceId: string,
    topic: string,
    userId: string,
    tab: string,
    name: string,
    place: string | null,
  ) => {
    const latest = { name, place, seenAt: sql<string>`now()` };
    return this.db
      .with('noted', (noting) =>
        noting
          .insertInto('presence')
          .values({ healthServiceId, topic, userId, tab, ...latest })
          .onConflict((conflict) =>
            conflict.columns(['healthServiceId', 'topic', 'userId', 'tab']).doUpdateSet(latest),
          ),
      )
      .selectFrom(this.seen(withinMs, healthServiceId, topic).as('present'))
      .selectAll()
      .orderBy('name');
  };

  private get db() {
    return this.database.tables<Tables>();
  }
}
