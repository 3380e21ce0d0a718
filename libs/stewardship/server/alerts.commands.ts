import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { notFound } from '#kernel';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { seeFlags } from '#stewardship/contract';
import { alertsIdOf, alertsStream, onAlerts, requireTeam, see } from '#stewardship/domain';
import { rowsOf } from './ward-lists.js';

export class SeeFlags extends commandFor(seeFlags) {}

@CommandHandler(SeeFlags)
export class SeeFlagsHandler implements ICommandHandler<SeeFlags> {
  constructor(private readonly streams: Streams) {}

  async execute({ input: { drugClass, patientId, keys }, context }: SeeFlags) {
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
}
