import type { Alert, CarePlan, PlanEvent } from '#care-plans/contract';
import { Refusal, notFound, type Instant } from '#kernel';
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

export function acknowledge(plan: CarePlan, alertId: string, note: string | null): PlanEvent[] {
  const alert = plan.alerts.find(({ id }) => id === alertId);
  if (!alert) throw notFound('alert');
  if (!alert.acknowledged) return [{ type: 'CareAlertAcknowledged', data: { alertId, note } }];
  const cause = `${alert.acknowledged.by.name} has already acknowledged this alert. Your note was not saved.`;
  throw new Refusal('ALERT_ACKNOWLEDGED', cause, 409);
}
