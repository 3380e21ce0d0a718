import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { settingsOf } from '#health-services/server';
import { getMe, getPatientSession } from '#identity/contract';
import { flatRecord } from '#kernel';
import { queryFor } from '#platform/http';
import { healthServiceRecords } from '#projections/health-services';

export class GetMe extends queryFor(getMe) {}

@QueryHandler(GetMe)
export class GetMeHandler implements IQueryHandler<GetMe> {
  async execute({ context: { actor, reads } }: GetMe) {
    const service = await reads.from(healthServiceRecords).select(['id', 'version', 'state']).executeTakeFirstOrThrow();
    return { ...actor, healthService: flatRecord(service) };
  }
}

export class GetPatientSession extends queryFor(getPatientSession) {}

@QueryHandler(GetPatientSession)
export class GetPatientSessionHandler implements IQueryHandler<GetPatientSession> {
  execute({ context }: GetPatientSession) {
    return settingsOf(context.reads);
  }
}
