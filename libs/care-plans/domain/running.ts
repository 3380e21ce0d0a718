import { STOPS, type CarePlan, type PlanEvent, type Reading, type Task } from '#care-plans/contract';
import { Refusal, formatInstant, type Instant } from '#kernel';
import type { Survey } from '#surveys/contract';
import { escalatesAt, isWaiting } from './alerts.js';
import { setStopped, type Editing } from './editing.js';
import { requireValue } from './home-tests.js';
import { pointIn } from './plan.js';
import { afterQuietHours, byTime, hoursAfter, nextFirings } from './schedule.js';
import { LATE_HOURS, Steps } from './steps.js';
import { triggersIn } from './triggers.js';
import { formatReading } from './words.js';

/** A result that was taken this long before its trigger was set still counts: it may be reported later. */
const RESULT_LOOKBACK_HOURS = 48;
/** Keeps one append small after a long outage. The plan wakes again at once for the rest. */
const MOST_EVENTS = 200;

/** What the passing of time will do to a plan, soonest first. */
function agendaOf(plan: CarePlan): { at: Instant; take: (steps: Steps) => void }[] {
  return [
    ...plan.tasks
      .filter(({ status }) => status === 'due')
      .map((task) => ({ at: task.dueBy, take: (steps: Steps) => steps.miss(task) })),
    ...nextFirings(plan)
      .slice(0, 1)
      .map(({ trigger, slot, at }) => ({
        at,
        take(steps: Steps) {
          steps.record({ type: 'CareTriggerFired', data: { triggerId: trigger.id, slot } });
          steps.act(trigger, at, 'scheduled', `"${trigger.point.title}"`);
        },
      })),
    ...plan.alerts.flatMap((alert) => {
      const at = escalatesAt(alert);
      const take = (steps: Steps) => steps.record({ type: 'CareAlertEscalated', data: { alertId: alert.id } });
      return at ? [{ at, take }] : [];
    }),
  ].sort(byTime);
}

export interface ChartNews {
  readonly hasDied: boolean;
  readonly results: readonly Reading[];
}

/**
 * Brings a plan up to now. What fired is recorded with its effects in one append, so running it again does nothing,
 * and running it late does everything once. Tasks that fall due together share one message.
 */
export function advance(plan: CarePlan, now: Instant, chart: ChartNews): PlanEvent[] {
  const steps = new Steps(plan, now);
  if (chart.hasDied && plan.stopped !== 'died') steps.record({ type: 'CarePlanStopped', data: { reason: 'died' } });

  for (const result of steps.plan.stopped ? [] : chart.results) {
    const { measure, value, at } = result;
    if (steps.plan.readings.some((seen) => seen.measure === measure && seen.at === at && seen.value === value))
      continue;
    const watching = triggersIn(plan.points).filter(
      ({ id, when }) =>
        when.kind === 'threshold' &&
        when.measure === measure &&
        hoursAfter(at, RESULT_LOOKBACK_HOURS) >= (plan.clocks[id]?.since ?? now),
    );
    if (watching.length > 0) steps.note(result, watching);
  }

  for (let [next] = agendaOf(steps.plan); next && next.at <= now; [next] = agendaOf(steps.plan)) {
    if (steps.events.length >= MOST_EVENTS) return steps.events;
    next.take(steps);
  }
  if (steps.plan.untold.length > 0 && afterQuietHours(now, plan.settings) === now) steps.issueMessage(false);
  return steps.events;
}

/** Sets the plan's next wake, unless one that will do is already set. */
export function setWake(plan: CarePlan, now: Instant): PlanEvent[] {
  const times = agendaOf(plan).map(({ at }) => at);
  const quietEnds = afterQuietHours(now, plan.settings);
  const isHeld = quietEnds > now && plan.messages.some(({ status }) => status === 'waiting');
  if (plan.untold.length > 0 || isHeld) times.push(quietEnds);
  const [at] = times.sort();
  const isCovered = plan.wakesAt !== null && plan.wakesAt > now && at !== undefined && plan.wakesAt <= at;
  return at === undefined || isCovered ? [] : [{ type: 'CarePlanWakeSet', data: { at } }];
}

/** The task that doing this point now would answer: the latest that is due, or else one just missed. */
export function taskAwaiting({ tasks }: CarePlan, pointId: string, now: Instant): Task | undefined {
  const latest = tasks.findLast((task) => task.pointId === pointId);
  const isLate = latest?.status === 'missed' && now < hoursAfter(latest.dueBy, LATE_HOURS);
  return latest?.status === 'due' || isLate ? latest : undefined;
}

function requireRunning({ stopped }: CarePlan): void {
  if (stopped)
    throw new Refusal(
      'CARE_PLAN_STOPPED',
      `This plan has stopped: ${STOPS[stopped].toLowerCase()}. Nothing was saved or sent.`,
      409,
    );
}

/** A test can be reported at any time. Anything else is done only when it is asked for. */
export function doPoint(plan: CarePlan, pointId: string, given: Reading['value'] | null, now: Instant): PlanEvent[] {
  requireRunning(plan);
  const point = pointIn(plan, pointId);
  const steps = new Steps(plan, now);
  const task = taskAwaiting(plan, pointId, now);
  if (point.type !== 'test') return task ? [{ type: 'CareTaskDone', data: { taskId: task.id } }] : [];

  const reading = { measure: point.test, value: requireValue(point, given), comparator: null, at: now };
  steps.record({ type: 'CareTaskDone', data: { taskId: task?.id ?? steps.openTask(pointId, now) } });
  steps.note(reading, triggersIn([point]));
  if (reading.value === true)
    steps.alert(pointId, now, 'result', `${formatReading(reading)} on ${formatInstant(now, plan.settings.timeZone)}`);
  return steps.events;
}

/**
 * Closes the tasks that a survey answers: those that had been asked when it was sent. A job records this, and the
 * patient's page shows its outcome without waiting for the job.
 */
export function noteSurveys(plan: CarePlan, sent: readonly { survey: Survey; at: Instant }[], now: Instant) {
  const steps = new Steps(plan, now);
  for (const point of plan.stopped ? [] : plan.points) {
    const task = taskAwaiting(plan, point.id, now);
    if (task && point.type === 'survey' && sent.some(({ survey, at }) => survey === point.survey && at >= task.dueAt))
      steps.record({ type: 'CareTaskDone', data: { taskId: task.id } });
  }
  return { plan: steps.plan, events: steps.events };
}

export function sendLink(plan: CarePlan, now: Instant): PlanEvent[] {
  requireRunning(plan);
  if (!plan.settings.phone && !plan.settings.email)
    throw new Refusal('NO_CONTACT', "Enter the patient's mobile number or e-mail address first.", 409);
  const steps = new Steps(plan, now);
  steps.issueMessage(true);
  return steps.events;
}

/** The patient's own choice. Opting out also ends the watch on their results, so the team must hear of it. */
export function chooseMessages(plan: CarePlan, wanted: boolean, editing: Editing): PlanEvent[] {
  if (plan.stopped && plan.stopped !== 'optedOut') return [];
  const steps = new Steps(plan, editing.now);
  for (const event of setStopped(plan, wanted ? null : 'optedOut')) steps.record(event);
  if (!wanted && !plan.stopped && !isWaiting(plan, 'optedOut'))
    steps.alert(editing.newId(), 'opt-out', 'optedOut', 'No reminders are sent, and no results are watched');
  return steps.events;
}

/** A failure alerts the team, unless an earlier one is still on their list. */
export function settleMessage(
  plan: CarePlan,
  planId: string,
  messageId: string,
  failure: string | null,
  now: Instant,
): PlanEvent[] {
  if (plan.messages.find(({ id }) => id === messageId)?.status !== 'waiting') return [];
  const steps = new Steps(plan, now);
  steps.record({ type: 'CareMessageSettled', data: { messageId, status: failure === null ? 'sent' : 'failed' } });
  if (failure !== null && !isWaiting(plan, 'undelivered')) steps.alert(planId, messageId, 'undelivered', failure);
  return steps.events;
}
