import { DateTime } from 'luxon';
import type { CarePlan, CarePoint, PlanSettings } from '#care-plans/contract';
import { HOUR_MS, addToDay, dayOf, daysBetween, instantAt, unique, type Day, type Instant } from '#kernel';
import { triggersIn, type Placed } from './triggers.js';

export const hoursAfter = (instant: Instant, hours: number) => instantAt(Date.parse(instant) + hours * HOUR_MS);
export const later = (a: string, b: string) => (a > b ? a : b);

/** A time that daylight saving skips comes an hour later, and one that it repeats comes the first time. */
export function localInstant(day: Day, time: string, timeZone: string): Instant {
  const readings = DateTime.fromISO(`${day}T${time}`, { zone: timeZone }).getPossibleOffsets();
  return instantAt(Math.min(...readings.map((each) => each.toMillis())));
}

export const localTimeOf = (instant: Instant, timeZone: string) =>
  DateTime.fromISO(instant, { zone: timeZone }).toFormat('HH:mm');

/** The instant itself, or the end of the quiet hours that it falls in. */
export function afterQuietHours(instant: Instant, { timeZone, quietFrom, quietUntil }: PlanSettings): Instant {
  const time = localTimeOf(instant, timeZone);
  const [hasBegun, hasEnded] = [time >= quietFrom, time >= quietUntil];
  const isQuiet = quietFrom <= quietUntil ? hasBegun && !hasEnded : hasBegun || !hasEnded;
  if (!isQuiet) return instant;
  const day = addToDay(dayOf(instant, timeZone), { days: hasEnded ? 1 : 0 });
  return later(instant, localInstant(day, quietUntil, timeZone));
}

export const hasVisitBegun = (point: CarePoint, at: Instant, { timeZone }: PlanSettings) =>
  point.type === 'appointment' && localInstant(point.day, point.time, timeZone) <= at;

export interface Firing {
  readonly trigger: Placed;
  readonly at: Instant;
  /** Local for a time of day, so that a patient who changes time zone is not asked twice. */
  readonly slot: string;
}

/** The times at which a trigger has yet to fire, in order. It may never end. */
function* firingsOf(plan: CarePlan, trigger: Placed): Generator<Firing, undefined> {
  const { timeZone } = plan.settings;
  const { when } = trigger;
  const clock = plan.clocks[trigger.id];
  if (!clock) return;
  const { since, lastSlot } = clock;
  const firstDay = dayOf(since, timeZone);
  const isTooLate = (at: Instant) =>
    trigger.action.kind === 'message' && hasVisitBegun(trigger.point, at, plan.settings);

  // A time that had already passed on the day that it was set fires at once.
  if (when.kind === 'at' && lastSlot === null && when.day >= firstDay) {
    const at = localInstant(when.day, when.time, timeZone);
    // One that was set for after the visit is a follow-up, and stands.
    if (isTooLate(at) || !isTooLate(since)) yield { trigger, slot: when.day, at: later(since, at) };
  }
  if (when.kind === 'after') {
    const done = plan.tasks.flatMap(({ pointId, doneAt }) => (pointId === when.pointId && doneAt ? [doneAt] : []));
    for (const slot of unique(done).sort()) {
      if (slot >= since && slot > (lastSlot ?? '')) yield { trigger, slot, at: hoursAfter(slot, when.hours) };
    }
  }
  if (when.kind !== 'repeating') return;
  const { startsOn, endsOn, everyDays, times } = when;
  const daysGone = daysBetween(startsOn, later(firstDay, lastSlot?.slice(0, 10) ?? ''));
  for (let cycle = Math.max(0, Math.floor(daysGone / everyDays)); ; cycle++) {
    const day = addToDay(startsOn, { days: cycle * everyDays });
    if (endsOn && day > endsOn) return;
    for (const time of unique(times).sort()) {
      const [slot, at] = [`${day}T${time}`, localInstant(day, time, timeZone)];
      if (isTooLate(at)) return;
      if (slot > (lastSlot ?? '') && at >= since) yield { trigger, slot, at };
    }
  }
}

export const byTime = (a: { at: Instant }, b: { at: Instant }) => a.at.localeCompare(b.at);

const runningTriggers = (plan: CarePlan) => (plan.stopped ? [] : triggersIn(plan.points));

/** Each trigger's next time, soonest first. */
export const nextFirings = (plan: CarePlan): Firing[] =>
  runningTriggers(plan)
    .flatMap((trigger) => firingsOf(plan, trigger).next().value ?? [])
    .sort(byTime);

export function firingsUntil(plan: CarePlan, until: Instant): Firing[] {
  const firings: Firing[] = [];
  for (const trigger of runningTriggers(plan)) {
    for (const firing of firingsOf(plan, trigger)) {
      if (firing.at > until) break;
      firings.push(firing);
    }
  }
  return firings.sort(byTime);
}

/** The point that a firing asks the patient to do. */
export function pointAskedBy({ trigger: { action, point } }: Pick<Firing, 'trigger'>): string | undefined {
  if (action.kind === 'alert') return undefined;
  return action.kind === 'start' ? action.pointId : point.id;
}

/** Whether saving this ESA schedule now would leave the patient unasked for a dose that it puts earlier today. */
export function skipsTodaysDose(
  { settings: { timeZone }, tasks }: CarePlan,
  dose: { id: string | undefined; startsOn: Day; time: string; everyDays: number; cycleDays: readonly number[] },
  now: Instant,
): boolean {
  const today = dayOf(now, timeZone);
  const isDoseDay =
    today >= dose.startsOn && dose.cycleDays.includes(daysBetween(dose.startsOn, today) % dose.everyDays);
  const wasAsked = tasks.some(({ pointId, dueAt }) => pointId === dose.id && dayOf(dueAt, timeZone) === today);
  return isDoseDay && !wasAsked && localInstant(today, dose.time, timeZone) < now;
}
