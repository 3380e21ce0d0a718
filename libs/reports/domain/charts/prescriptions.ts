import type { DrugMatch, Frequency } from '#formulary/domain';
import { DAY_MS, HOUR_MS } from '#kernel';
import type { ChartOrder } from '#patients/contract';
import { endOf } from '#patients/domain';
import type { Setting } from './setting.js';
import { spellAt, type Spell } from './stays.js';

const LONGEST_ORDER_MS = 366 * DAY_MS;

/** An order with its drug matched and its span settled. */
export interface Prescription {
  readonly order: ChartOrder;
  readonly match: DrugMatch;
  readonly frequency: Frequency | null;
  readonly startMs: number;
  readonly endMs: number;
  readonly isRunning: boolean;
  /** It has no end, and no stay to end with, so only its first dose can be counted. */
  readonly isUnbounded: boolean;
}

/** Null for an order with no start. */
export function prescriptionOf(order: ChartOrder, spells: readonly Spell[], setting: Setting): Prescription | null {
  const { knowledge, timeZone, endOfTodayMs } = setting;
  if (!order.start) return null;
  const startMs = Date.parse(order.changedAt ?? order.start.at);
  const frequency = knowledge.frequencies.read(order.frequency);
  const end = endOf(order, timeZone);
  const spell = end ? undefined : (spellAt(spells, startMs, setting) ?? spells.find(({ end }) => end === 'still in'));
  const plannedMs =
    frequency?.kind === 'once' ? startMs : end ? Date.parse(end) : spell?.end === 'still in' ? Infinity : spell?.endMs;
  return {
    order,
    frequency,
    startMs,
    match: knowledge.matcher.match(order.drugText, order.route),
    endMs: Math.max(startMs, Math.min(plannedMs ?? startMs, endOfTodayMs, startMs + LONGEST_ORDER_MS)),
    isRunning: (plannedMs ?? startMs) > endOfTodayMs,
    isUnbounded: plannedMs === undefined,
  };
}

/** When its doses fall due. If it does not say how often, `isKnown` is false and there is one time in each day. */
export function scheduleOf(prescription: Prescription, { clock }: Setting): { timesMs: number[]; isKnown: boolean } {
  const { order, frequency, startMs, endMs, match } = prescription;
  if (frequency?.kind === 'once') return { timesMs: [startMs], isKnown: true };
  const perDay = frequency?.kind === 'regular' && match.route !== 'patch' ? frequency.dosesPerDay : null;
  if (!perDay) {
    const byDay = new Map<number, number>();
    for (let atMs = startMs; atMs < endMs || atMs === startMs; atMs += DAY_MS / 2)
      byDay.set(clock.dayNumber(atMs), atMs);
    if (endMs > startMs) byDay.set(clock.dayNumber(endMs - 1), endMs - 1);
    return { timesMs: [...byDay.values()], isKnown: false };
  }
  const stepMs = DAY_MS / perDay;
  // An order with only a date starts at midnight, from where daylight saving would tip doses into the day before.
  const firstMs = startMs + (order.start?.hasTime ? 0 : Math.min(2 * HOUR_MS, stepMs / 2));
  const count = Math.max(1, Math.ceil((endMs - firstMs) / stepMs - 1e-9));
  return { timesMs: Array.from({ length: count }, (_, index) => firstMs + index * stepMs), isKnown: true };
}
