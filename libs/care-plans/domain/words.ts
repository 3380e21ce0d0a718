import { ALERT_KINDS, LINK_HOURS, MEASURES, POINT_TYPES, STOPS } from '#care-plans/contract';
import type { CarePlan, CarePoint, PlanEvent, Reading, Trigger } from '#care-plans/contract';
import { formatDay, formatNumber, plural } from '#kernel';

/** The only words that leave by text message or e-mail. They are the same for every patient and every point. */
export const MESSAGE_SUBJECT = 'A message from your care team';
export const messageText = (link: string) =>
  `Your care team has something for you. Open ${link} within ${LINK_HOURS / 24} days. You can stop these messages there.`;

const DEEDS: Record<PlanEvent['type'], string> = {
  CarePlanOpened: 'opened the care plan',
  CarePlanSettingsChanged: 'changed how the patient is reached',
  CarePlanStopped: 'stopped the care plan',
  CarePlanResumed: 'resumed the care plan',
  CarePointAdded: 'added a care point',
  CarePointChanged: 'changed a care point',
  CareAppointmentMoved: 'moved an appointment',
  CareTemplateApplied: 'used a template',
  CarePointDeleted: 'deleted a care point',
  CareTriggerAdded: 'added a trigger',
  CareTriggerRemoved: 'removed a trigger',
  CareTriggerFired: 'fired a trigger',
  CareTaskOpened: 'opened a task',
  CareTaskDone: 'recorded a task as done',
  CareTaskMissed: 'recorded a task as missed',
  CareTaskCancelled: 'cancelled a task that a newer one replaces',
  CareReminderOwed: 'set a reminder of a missed task',
  CareReadingNoted: 'noted a result',
  CareMessageIssued: 'issued a message to the patient',
  CareMessageSettled: 'learnt what became of a message',
  CareAlertRaised: 'alerted the care team',
  CareAlertEscalated: 'escalated an alert',
  CareAlertAcknowledged: 'acknowledged an alert',
  CarePlanWakeSet: "set the time of the plan's next step",
};

function detailOf({ type, data }: PlanEvent): string | undefined {
  if (type === 'CarePointAdded' || type === 'CarePointChanged') return POINT_TYPES[data.point.type];
  if (type === 'CarePlanStopped') return STOPS[data.reason];
  if (type === 'CareAlertRaised') return ALERT_KINDS[data.kind];
  return type === 'CareMessageSettled' ? data.status : undefined;
}

export function describePlanEvent(event: PlanEvent): string {
  const detail = detailOf(event);
  return detail ? `${DEEDS[event.type]} (${detail})` : DEEDS[event.type];
}

function pointIdIn({ data }: PlanEvent, { points, tasks }: CarePlan): string | undefined {
  if ('pointId' in data) return data.pointId;
  if ('point' in data) return data.point.id;
  if ('taskId' in data) return tasks.find(({ id }) => id === data.taskId)?.pointId;
  if ('triggerId' in data) return points.find(({ triggers }) => triggers.some(({ id }) => id === data.triggerId))?.id;
  return undefined;
}

/** The title of the care point that an event is about, if it is about one. */
export function pointTitleOf(event: PlanEvent, plan: CarePlan): string | undefined {
  const pointId = pointIdIn(event, plan) ?? '';
  return plan.points.find(({ id }) => id === pointId)?.title ?? plan.formerTitles[pointId];
}

export function formatReading({ measure, value, comparator }: Omit<Reading, 'at'>): string {
  const { name, unit } = MEASURES[measure];
  if (typeof value === 'boolean') return `${name} ${value ? 'positive' : 'negative'}`;
  return `${name} ${comparator ?? ''}${formatNumber(value, 2)} ${unit}`.trim();
}

export const formatEsaDose = ({ drug, dose, unit, route }: CarePoint & { type: 'esaDose' }) =>
  `${drug} ${formatNumber(dose, 3)} ${unit} ${route === 'SC' ? 'under the skin' : 'into a vein'}`;

export function formatTrigger({ when, action }: Trigger, titleOf: (pointId: string) => string): string {
  const doing =
    action.kind === 'start'
      ? `start "${titleOf(action.pointId)}"`
      : action.kind === 'alert'
        ? 'alert the team'
        : 'message the patient';
  switch (when.kind) {
    case 'at':
      return `On ${formatDay(when.day)} at ${when.time}, ${doing}`;
    case 'repeating': {
      const span = `from ${formatDay(when.startsOn)}${when.endsOn ? ` to ${formatDay(when.endsOn)}` : ''}`;
      return `Every ${when.everyDays === 1 ? 'day' : `${when.everyDays} days`} at ${when.times.join(', ')} ${span}, ${doing}`;
    }
    case 'after':
      return `${plural(when.hours, 'hour')} after "${titleOf(when.pointId)}" is done, ${doing}`;
    case 'threshold': {
      const { name, unit } = MEASURES[when.measure];
      return `${name} ${when.direction} ${`${formatNumber(when.value, 2)} ${unit}`.trim()}: ${doing}`;
    }
    case 'missed':
      return `When it is missed, ${doing}`;
  }
}
