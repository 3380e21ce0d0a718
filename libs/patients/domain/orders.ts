import { addToDay, dayOf, startOfDay, type Instant } from '#kernel';
import type { ChartOrder } from '#patients/contract';

/** When an order ends or ended, if that is known. A stop date with no time runs to the end of that day. */
export function endOf({ stop, endedAt }: ChartOrder, timeZone: string): Instant | null {
  const stopsAt =
    stop && (stop.hasTime ? stop.at : startOfDay(addToDay(dayOf(stop.at, timeZone), { days: 1 }), timeZone));
  return stopsAt && endedAt ? (stopsAt < endedAt ? stopsAt : endedAt) : (stopsAt ?? endedAt);
}

/** An order that is yet to start counts, so that it can be reviewed before the first dose. */
export function isActive(order: ChartOrder, now: Instant, timeZone: string): boolean {
  if (order.endedAt) return false;
  const end = endOf(order, timeZone);
  return end === null || end > now;
}
