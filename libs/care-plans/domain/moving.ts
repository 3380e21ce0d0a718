import type { CarePlan, CarePoint, PlanEvent, PlanSettings, Trigger } from '#care-plans/contract';
import { HOUR_MS, addToDay, dayOf, daysBetween, instantAt, type Day, type Instant } from '#kernel';
import { afterQuietHours, hoursAfter, later, localInstant, localTimeOf } from './schedule.js';
import { Steps } from './steps.js';

type Visit = CarePoint & { type: 'appointment' };

/** A message that quiet hours would hold until closer to the visit than this is no use. */
const LEAST_NOTICE_HOURS = 1;

export const isMove = (before: Visit, after: Visit) =>
  before.day !== after.day || before.time !== after.time || before.place !== after.place;

const startOf = ({ day, time }: Pick<Visit, 'day' | 'time'>, { timeZone }: PlanSettings) =>
  localInstant(day, time, timeZone);

function isHeldTooLong(at: Instant, visitAt: Instant, settings: PlanSettings): boolean {
  const sentAt = afterQuietHours(at, settings);
  return sentAt > at && hoursAfter(sentAt, LEAST_NOTICE_HOURS) > visitAt;
}

/** An hour before the quiet hours that `at` falls in began. */
function beforeQuietHours(at: Instant, { timeZone, quietFrom }: PlanSettings): Instant {
  const day = addToDay(dayOf(at, timeZone), { days: localTimeOf(at, timeZone) >= quietFrom ? 0 : -1 });
  return hoursAfter(localInstant(day, quietFrom, timeZone), -1);
}

/**
 * A trigger on the day of the visit keeps its distance from it, and one on another day keeps its time of day. One that
 * came before the visit still does. One that would be past fires today, or at once.
 */
function following(trigger: Trigger, [before, after]: [Visit, Visit], settings: PlanSettings, now: Instant): Trigger {
  const { when, action } = trigger;
  const moved = (day: Day) => addToDay(day, { days: daysBetween(before.day, after.day) });
  if (when.kind === 'repeating')
    return { ...trigger, when: { ...when, startsOn: moved(when.startsOn), endsOn: when.endsOn && moved(when.endsOn) } };
  if (when.kind !== 'at') return trigger;
  const { timeZone } = settings;
  const [was, oldStart, start] = [startOf(when, settings), startOf(before, settings), startOf(after, settings)];
  let at =
    when.day === before.day
      ? instantAt(Date.parse(was) + Date.parse(start) - Date.parse(oldStart))
      : localInstant(moved(when.day), when.time, timeZone);
  const firingAt = (instant: Instant): Trigger => ({
    ...trigger,
    when: { kind: 'at', day: dayOf(instant, timeZone), time: localTimeOf(instant, timeZone) },
  });
  if (at === was && was <= now) return trigger;
  // A date in the past may be a slip, and its correction must find each trigger in its place.
  if (start <= now) return firingAt(at);

  const today = dayOf(now, timeZone);
  if (dayOf(at, timeZone) < today) at = localInstant(today, localTimeOf(at, timeZone), timeZone);
  if (was < oldStart && at >= start) at = now;
  if (was < oldStart && action.kind !== 'alert' && isHeldTooLong(at, start, settings))
    at = beforeQuietHours(at, settings);
  if (at === was) return trigger;
  return firingAt(later(at, now));
}

/** What was asked about the old time is cancelled. The patient is told, and has until the visit to confirm. */
export function moveAppointment(plan: CarePlan, before: Visit, after: Visit, now: Instant): PlanEvent[] {
  const { settings } = plan;
  const [oldStart, start] = [startOf(before, settings), startOf(after, settings)];
  const triggers = after.triggers.map((each) => following(each, [before, after], settings, now));
  const steps = new Steps(plan, now);
  steps.record({ type: 'CarePointChanged', data: { point: { ...after, triggers } } });
  steps.record({ type: 'CareAppointmentMoved', data: { pointId: after.id, day: before.day, time: before.time } });
  if (start <= now || plan.stopped) return steps.events;

  // A task is known by its time, so this one comes after any that there has been.
  const lastAt = plan.tasks.findLast(({ pointId }) => pointId === after.id)?.dueAt;
  steps.openTask(after.id, lastAt && lastAt >= now ? hoursAfter(lastAt, 1 / HOUR_MS) : now, start);
  if ([oldStart, start].some((at) => at > now && isHeldTooLong(now, at, settings))) steps.issueMessage(true);
  return steps.events;
}
