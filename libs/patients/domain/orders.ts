import { dayOf, type Instant } from '#kernel';
import type { ChartOrder, Order, Report } from '#patients/contract';
import { keyOf } from './claims.js';
import { earliest, latestOf } from './reconcile/times.js';

/** When an order ends or ended, if that is known. A stop date with no time runs to the end of that day. */
export const endOf = ({ stop, endedAt, dueToEndAt }: ChartOrder, timeZone: string): Instant | null =>
  earliest(stop && latestOf(stop, timeZone), endedAt, dueToEndAt);

/** An order that is yet to start counts, so that it can be reviewed before the first dose. */
export function isActive(order: ChartOrder, now: Instant, timeZone: string): boolean {
  if (order.endedAt) return false;
  const end = endOf(order, timeZone);
  return end === null || end > now;
}

export function stopsBeforeItStarts({ start, stop }: Pick<Order, 'start' | 'stop'>, timeZone: string): boolean {
  if (!start || !stop || stop.at >= start.at) return false;
  return stop.hasTime || dayOf(stop.at, timeZone) < dayOf(start.at, timeZone);
}

/** With no id of its own, an order is known by what was ordered and when. */
export const keyOfOrder = ({ drugText, dose, unit, route, frequency, start }: Omit<Order, 'orderKey'>) =>
  keyOf(drugText, dose, unit, route, frequency, start?.at);

export const orderReport = ({ orderKey, ...value }: Order): Report => ({ type: 'OrderReported', key: orderKey, value });

/** A null time takes an ending back. */
export const orderEndReport = (key: string, at: Instant | null): Report => ({
  type: 'OrderEndReported',
  key,
  value: at === null ? null : { at },
});
