import type { CarePlan, CarePoint, MyCare } from '#care-plans/contract';
import { dayOf, type Instant } from '#kernel';
import { adviceOn } from './home-tests.js';
import { taskAwaiting } from './running.js';
import { hoursAfter, nextFirings, pointAskedBy } from './schedule.js';

const RESULT_SHOWN_HOURS = 24;

function resultOf({ readings, tasks }: CarePlan, point: CarePoint, now: Instant) {
  if (point.type !== 'test') return null;
  const latest = readings.findLast(({ measure }) => measure === point.test);
  const isOwn = latest && tasks.some(({ pointId, doneAt }) => pointId === point.id && doneAt === latest.at);
  return isOwn && now < hoursAfter(latest.at, RESULT_SHOWN_HOURS)
    ? { ...latest, advice: adviceOn(point, latest.value) }
    : null;
}

/** What the patient is shown, and so also the team's preview. Triggers and alerts are the team's alone. */
export function patientView(plan: CarePlan, givenName: string | null, now: Instant): MyCare {
  const { timeZone, teamPhone } = plan.settings;
  const today = dayOf(now, timeZone);
  const coming = nextFirings(plan);

  function statusOf(pointId: string) {
    const task = taskAwaiting(plan, pointId, now);
    if (task) return task.status === 'due' ? 'due' : 'late';
    const doneAt = plan.tasks.findLast((each) => each.pointId === pointId)?.doneAt;
    return doneAt && dayOf(doneAt, timeZone) === today ? 'done' : null;
  }

  const points = (plan.stopped ? [] : plan.points).map((point) => ({
    point: { ...point, triggers: [] },
    status: statusOf(point.id),
    nextAt: coming.find((firing) => pointAskedBy(firing) === point.id)?.at ?? null,
    movedFrom: plan.movedFrom[point.id] ?? null,
    result: resultOf(plan, point, now),
  })) satisfies MyCare['points'];
  // A reminder that only ever alerts the team is not for the patient's eyes.
  const shown = points.filter(
    ({ point, status, nextAt }) => point.type !== 'customReminder' || status !== null || nextAt !== null,
  );
  return { givenName, timeZone, teamPhone, today, stopped: plan.stopped, points: shown };
}
