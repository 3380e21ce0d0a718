import type { Alert, CarePlan, PlanEvent } from '#care-plans/contract';
import { CARE_TEAM, Refusal, notFound, type Instant, type Privilege } from '#kernel';
import { hoursAfter } from './schedule.js';

const MOST_ESCALATIONS = 3;

export const isUrgent = ({ kind }: Pick<Alert, 'kind'>) => kind === 'result';

export const isWaiting = ({ alerts }: CarePlan, kind: Alert['kind']) =>
  alerts.some((alert) => alert.kind === kind && !alert.acknowledged);

/** When an alert is next escalated, if nobody acknowledges it. */
export function escalatesAt(alert: Alert): Instant | undefined {
  if (alert.acknowledged || alert.escalations >= MOST_ESCALATIONS) return undefined;
  return hoursAfter(alert.escalatedAt ?? alert.raisedAt, isUrgent(alert) ? 0.5 : 24);
}

/** An alert goes to the plan's team, then to the doctors too, then to everyone who can acknowledge it. */
export const audienceOf = ({ team, escalations }: Pick<Alert, 'team' | 'escalations'>): readonly Privilege[] =>
  [[team], [team, 'medicalTeam' as const]][escalations] ?? CARE_TEAM.anyOf;

/** An alert that would reach nobody does not wait for an answer. */
export function escalateUnheard({ alerts }: CarePlan, { id, escalations }: Alert): PlanEvent[] {
  const alert = alerts.find((each) => each.id === id);
  const isDue = alert?.escalations === escalations && escalatesAt(alert) !== undefined;
  return isDue ? [{ type: 'CareAlertEscalated', data: { alertId: id } }] : [];
}

export function acknowledge(plan: CarePlan, alertId: string, note: string | null): PlanEvent[] {
  const alert = plan.alerts.find(({ id }) => id === alertId);
  if (!alert) throw notFound('alert');
  if (!alert.acknowledged) return [{ type: 'CareAlertAcknowledged', data: { alertId, note } }];
  const cause = `${alert.acknowledged.by.name} has already acknowledged this alert. Your note was not saved.`;
  throw new Refusal('ALERT_ACKNOWLEDGED', cause, 409);
}
