import { addToDay, dayOf, startOfDay, type Instant } from '#kernel';
import type { ChartOrder, Order, Report, Source, Stay } from '#patients/contract';
import { heldIn, heldUnder, type Chart, type Held } from './chart.js';
import { keyOf } from './claims.js';
import { startOf, staysIn } from './stays.js';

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

/** An order ends with the stay during which it was last reported or, failing that, the stay in which it began. */
export function asChartOrder(
  held: Pick<Held<'OrderReported'>, 'key' | 'value'> & { source: Pick<Source, 'kind' | 'time'> },
  ceasedAt: Instant | undefined,
  stays: readonly Stay[],
): ChartOrder {
  const { key, value, source } = held;
  const byHand = source.kind === 'manual';
  const during = (at: Instant) => {
    const around = stays.filter((stay) => startOf(stay) <= at && (!stay.discharged || at <= stay.discharged.at));
    return around.find(({ discharged }) => !discharged) ?? around.at(-1);
  };
  const stay = during(source.time) ?? (value.start ? during(value.start.at) : undefined);
  // The system behind a file never knew of an order that was entered by hand.
  const leftAt = byHand && stay?.endedByUpload ? undefined : stay?.discharged?.at;
  const [endedAt = null] = [ceasedAt, leftAt].filter((at) => at !== undefined).sort();
  return Object.assign({ orderKey: key, byHand, endedAt }, value);
}

export function ordersIn(chart: Chart): ChartOrder[] {
  const stays = staysIn(chart);
  return heldIn(chart, 'OrderReported').map((held) =>
    asChartOrder(held, heldUnder(chart, 'OrderEndReported', held.key)?.value.at, stays),
  );
}
