import { Controller } from '@nestjs/common';
import { daysBefore, medianOf, notFound } from '#kernel';
import { withBanners } from '#patients/server';
import { Call, Incoming, type CallTo } from '#platform/http';
import { Streams } from '#platform/streams';
import { alertRecords } from '#projections/stewardship';
import { ALERTS_SHOWN_FOR_DAYS, PROGRAMMES, listAlerts, seeFlags } from '#stewardship/contract';
import { alertsIdOf, alertsStream, isWaiting, minutesToLook, onAlerts, requireTeam, see } from '#stewardship/domain';
import { rowsOf } from './ward-lists.js';

const MOST_SHOWN = 200;

@Controller()
export class AlertsController {
  constructor(private readonly streams: Streams) {}

  @Call(seeFlags)
  async see(@Incoming() { input: { drugClass, patientId, keys }, context }: CallTo<typeof seeFlags>) {
    const { reads, now, actor } = context;
    requireTeam(drugClass, actor);
    const rows = (await rowsOf({ reads, now, drugClasses: [drugClass], patientIds: [patientId] }))(patientId);
    const id = rows[0]?.row.id;
    if (!id) throw notFound('patient');
    const signed = { by: { id: actor.id, name: actor.name }, at: now };
    return this.streams.upsert(alertsStream, { id: alertsIdOf(id), patientId: id }, context, (state) =>
      onAlerts(state, (alerts) => see(alerts, rows, keys, signed)),
    );
  }

  @Call(listAlerts)
  async list(@Incoming() { context: { reads, now, actor } }: CallTo<typeof listAlerts>) {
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
