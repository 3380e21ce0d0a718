import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { daysBefore, medianOf } from '#kernel';
import { withBanners } from '#patients/server';
import { queryFor } from '#platform/http';
import { alertRecords } from '#projections/stewardship';
import { ALERTS_SHOWN_FOR_DAYS, PROGRAMMES, listAlerts } from '#stewardship/contract';
import { isWaiting, minutesToLook } from '#stewardship/domain';

const MOST_SHOWN = 200;

export class ListAlerts extends queryFor(listAlerts) {}

@QueryHandler(ListAlerts)
export class ListAlertsHandler implements IQueryHandler<ListAlerts> {
  async execute({ context: { reads, now, actor } }: ListAlerts) {
    const since = daysBefore(now, ALERTS_SHOWN_FOR_DAYS);
    const records = await reads
      .from(alertRecords)
      .select(['patientId', 'state'])
      .where('lastRaisedAt', '>=', since)
      .execute();
    const alerts = records
      .flatMap(({ patientId, state }) =>
        state.alerts.map((alert) => ({ ...alert, patientId: patientId ?? '', minutesToLook: minutesToLook(alert) })),
      )
      .filter(
        ({ raisedAt, drugClasses }) =>
          raisedAt >= since && drugClasses.some((each) => actor.privileges.includes(PROGRAMMES[each].team)),
      )
      .sort((a, b) => Number(isWaiting(b)) - Number(isWaiting(a)) || b.raisedAt.localeCompare(a.raisedAt));
    return {
      total: alerts.length,
      waiting: alerts.filter(isWaiting).length,
      medianMinutes: medianOf(alerts.flatMap((alert) => alert.minutesToLook ?? [])),
      alerts: await withBanners(reads, alerts.slice(0, MOST_SHOWN)),
    };
  }
}
