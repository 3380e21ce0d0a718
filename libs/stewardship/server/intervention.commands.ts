import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { chartStream, placementIn } from '#patients/domain';
import { CommandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import type { recordIntervention, recordOutcome } from '#stewardship/contract';
import { conclude, interventionStream, recommend } from '#stewardship/domain';

export class RecordIntervention extends CommandFor<typeof recordIntervention> {}
export class RecordOutcome extends CommandFor<typeof recordOutcome> {}

@CommandHandler(RecordIntervention)
export class RecordInterventionHandler implements ICommandHandler<RecordIntervention> {
  constructor(private readonly streams: Streams) {}

  async execute({ input: { patientId, ...advice }, context }: RecordIntervention) {
    const { state: chart } = await this.streams.read(chartStream, patientId, context);
    const { site = null, ward = null } = placementIn(chart) ?? {};
    return this.streams.create(interventionStream, { patientId }, context, () =>
      recommend({ ...advice, site, ward }, context.actor),
    );
  }
}

@CommandHandler(RecordOutcome)
export class RecordOutcomeHandler implements ICommandHandler<RecordOutcome> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id, ...result }, context }: RecordOutcome) {
    return this.streams.execute(interventionStream, id, context, (current) => conclude(current, result, context.actor));
  }
}
