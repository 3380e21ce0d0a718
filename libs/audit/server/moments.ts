import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { DAY_MS, instantAt, type Instant } from '#kernel';
import type { Reads } from '#platform/projector';
import { KeyedLock } from '#platform/time';
import { eventIndex } from '#projections/audit';

interface Calendar {
  /** For each UTC day since 1970 that has events, the lowest of their ordinals. */
  readonly firstOfDay: Map<number, number>;
  last: number;
}

/**
 * Turns an instant into a place in the log. Recorded times are not quite in log order: a long upload stamps every event
 * with its start. So the place is just before the first event that was recorded later, and nothing shows early.
 */
@Injectable()
export class Moments {
  /** Spares each replay a search of all later events. Ordinals survive a rebuild, so it only ever grows. */
  private readonly calendars = new Map<string, Calendar>();
  private readonly lock = new KeyedLock();

  async ordinalAt(reads: Reads, at: Instant): Promise<number> {
    const { firstOfDay, last } = await this.calendarOf(reads);
    const today = Math.floor(Date.parse(at) / DAY_MS);
    const laterToday = await reads
      .from(eventIndex)
      // With a plain `min(ordinal)`, Postgres may walk the whole log in order.
      .select(sql<number | null>`min(ordinal + 0)`.as('first'))
      .where('recordedAt', '>', at)
      .where('recordedAt', '<', instantAt((today + 1) * DAY_MS))
      .executeTakeFirst();
    const onLaterDays = [...firstOfDay].flatMap(([day, first]) => (day > today ? [first] : []));
    return Math.min(last + 1, laterToday?.first ?? Infinity, ...onLaterDays) - 1;
  }

  private calendarOf(reads: Reads): Promise<Calendar> {
    return this.lock.run(reads.healthServiceId, async () => {
      const calendar = this.calendars.get(reads.healthServiceId) ?? { firstOfDay: new Map<number, number>(), last: 0 };
      const days = await reads
        .from(eventIndex)
        .select(sql<number>`(recorded_at at time zone 'UTC')::date - date '1970-01-01'`.as('day'))
        .select(({ fn }) => [fn.min<number>('ordinal').as('first'), fn.max<number>('ordinal').as('last')])
        .where('ordinal', '>', calendar.last)
        .groupBy(sql`1`)
        .execute();
      for (const { day, first, last } of days) {
        if (!calendar.firstOfDay.has(day)) calendar.firstOfDay.set(day, first);
        calendar.last = Math.max(calendar.last, last);
      }
      this.calendars.set(reads.healthServiceId, calendar);
      return calendar;
    });
  }
}
