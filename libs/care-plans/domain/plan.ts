import { dequal } from 'dequal';
import { planEvents, type Alert, type CarePlan, type CarePoint, type PlanEvent } from '#care-plans/contract';
import type { PlanSettings, Task } from '#care-plans/contract';
import { notFound, stream, type Envelope, type Instant } from '#kernel';
import { triggersIn } from './triggers.js';
import { describePlanEvent } from './words.js';

export const usualSettings = (timeZone: string): PlanSettings => ({
  phone: null,
  email: null,
  teamPhone: null,
  timeZone,
  quietFrom: '21:00',
  quietUntil: '07:00',
  team: 'nursingTeam',
});

export const emptyPlan = (settings: PlanSettings): CarePlan => ({
  settings,
  stopped: null,
  linkEpoch: 0,
  wakesAt: null,
  clocks: {},
  formerTitles: {},
  movedFrom: {},
  copiedFrom: {},
  points: [],
  tasks: [],
  readings: [],
  untold: [],
  messages: [],
  alerts: [],
});

export function pointIn(plan: CarePlan, pointId: string): CarePoint {
  const point = plan.points.find(({ id }) => id === pointId);
  if (!point) throw notFound('care point');
  return point;
}

const patched = <Item extends { id: string }>(items: Item[], id: string, change: (item: Item) => Partial<Item>) =>
  items.map((item) => (item.id === id ? { ...item, ...change(item) } : item));

/** A trigger keeps its clock for as long as its timing stays the same. */
function withPoints(plan: CarePlan, points: CarePoint[], at: Instant): CarePlan {
  const before = new Map(triggersIn(plan.points).map(({ id, when }) => [id, when]));
  const clocks = triggersIn(points).map(({ id, when }) => {
    const clock = dequal(before.get(id), when) ? plan.clocks[id] : undefined;
    return [id, clock ?? { since: at, lastSlot: null }] as const;
  });
  return { ...plan, points, clocks: Object.fromEntries(clocks) };
}

/** Nothing more is asked or said of these tasks. */
function cancelling(plan: CarePlan, isMeant: (task: Task) => boolean): CarePlan {
  const meant = new Set(plan.tasks.filter(isMeant).map(({ id }) => id));
  const cancel = (task: Task): Task =>
    meant.has(task.id) && task.status === 'due' ? { ...task, status: 'cancelled' } : task;
  return { ...plan, tasks: plan.tasks.map(cancel), untold: plan.untold.filter((id) => !meant.has(id)) };
}

/** Decisions that take several steps use it too, so it asks for no more of the envelope than it needs. */
export function evolvePlan(plan: CarePlan, event: PlanEvent & Pick<Envelope, 'actor' | 'recordedAt'>): CarePlan {
  const { type, data, actor: by, recordedAt: at } = event;
  const withPoint = (id: string, change: (point: CarePoint) => Partial<CarePoint>) =>
    withPoints(plan, patched(plan.points, id, change), at);
  const withAlert = (id: string, change: (alert: Alert) => Partial<Alert>) => ({
    ...plan,
    alerts: patched(plan.alerts, id, change),
  });
  const closing = (taskId: string, change: Partial<Task>) => ({
    ...plan,
    tasks: patched(plan.tasks, taskId, () => change),
    untold: plan.untold.filter((id) => id !== taskId),
  });

  switch (type) {
    case 'CarePlanOpened':
      return emptyPlan(data);
    case 'CarePlanSettingsChanged': {
      const { revokesLinks, ...settings } = data;
      return { ...plan, settings, linkEpoch: plan.linkEpoch + Number(revokesLinks) };
    }
    case 'CarePlanStopped':
      return {
        ...cancelling(plan, () => true),
        stopped: data.reason,
        linkEpoch: plan.linkEpoch + Number(data.reason !== 'optedOut'),
        messages: plan.messages.map((each) => (each.status === 'waiting' ? { ...each, status: 'cancelled' } : each)),
      };
    case 'CarePlanResumed': {
      const clocks = Object.entries(plan.clocks).map(([id, clock]) => [id, { ...clock, since: at }] as const);
      return { ...plan, stopped: null, clocks: Object.fromEntries(clocks) };
    }
    case 'CarePointAdded':
      return withPoints(plan, [...plan.points, data.point], at);
    case 'CarePointChanged':
      return withPoint(data.point.id, () => data.point);
    case 'CareAppointmentMoved': {
      const { pointId, ...from } = data;
      return {
        ...cancelling(plan, (task) => task.pointId === pointId),
        movedFrom: { ...plan.movedFrom, [pointId]: from },
      };
    }
    case 'CareTemplateApplied': {
      const copies = data.copies.map(({ pointId, copiedFrom }) => [pointId, copiedFrom] as const);
      return { ...plan, copiedFrom: { ...plan.copiedFrom, ...Object.fromEntries(copies) } };
    }
    case 'CarePointDeleted': {
      const title = plan.points.find(({ id }) => id === data.pointId)?.title ?? '';
      const rest = withPoints(
        plan,
        plan.points.filter(({ id }) => id !== data.pointId),
        at,
      );
      const formerTitles = { ...plan.formerTitles, [data.pointId]: title };
      return { ...cancelling(rest, ({ pointId }) => pointId === data.pointId), formerTitles };
    }
    case 'CareTriggerAdded':
      return withPoint(data.pointId, ({ triggers }) => ({ triggers: [...triggers, data.trigger] }));
    case 'CareTriggerRemoved':
      return withPoint(data.pointId, ({ triggers }) => ({
        triggers: triggers.filter(({ id }) => id !== data.triggerId),
      }));
    case 'CareTriggerFired': {
      const clock = { since: plan.clocks[data.triggerId]?.since ?? at, lastSlot: data.slot };
      return { ...plan, clocks: { ...plan.clocks, [data.triggerId]: clock } };
    }
    case 'CareTaskOpened': {
      const { taskId: id, ...task } = data;
      return {
        ...plan,
        tasks: [...plan.tasks, { id, ...task, status: 'due', doneAt: null }],
        untold: [...plan.untold, id],
      };
    }
    case 'CareTaskDone':
      return closing(data.taskId, { status: 'done', doneAt: at });
    case 'CareTaskMissed':
      return closing(data.taskId, { status: 'missed' });
    case 'CareTaskCancelled':
      return closing(data.taskId, { status: 'cancelled' });
    case 'CareReminderOwed':
      return { ...plan, untold: [...plan.untold, data.taskId] };
    case 'CareReadingNoted':
      return { ...plan, readings: [...plan.readings, data] };
    case 'CareMessageIssued':
      return {
        ...plan,
        untold: [],
        messages: [...plan.messages, { id: data.messageId, at, byHand: data.byHand, status: 'waiting' }],
      };
    case 'CareMessageSettled':
      return { ...plan, messages: patched(plan.messages, data.messageId, () => ({ status: data.status })) };
    case 'CareAlertRaised': {
      const { alertId: id, ...alert } = data;
      const fresh = { raisedAt: at, escalations: 0, escalatedAt: null, acknowledged: null };
      return { ...plan, alerts: [...plan.alerts, { id, ...alert, ...fresh }] };
    }
    case 'CareAlertEscalated':
      return withAlert(data.alertId, ({ escalations }) => ({ escalations: escalations + 1, escalatedAt: at }));
    case 'CareAlertAcknowledged':
      return withAlert(data.alertId, () => ({ acknowledged: { by, at, note: data.note } }));
    case 'CarePlanWakeSet':
      return { ...plan, wakesAt: data.at };
  }
}

export const planStream = stream({
  kind: 'carePlan',
  noun: 'care plan',
  events: planEvents,
  beginsWith: 'CarePlanOpened',
  begin: ({ data }) => emptyPlan(data),
  evolve: evolvePlan,
  describe: describePlanEvent,
});
