import { QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import * as calls from '#care-plans/contract';
import { keysOf } from '#kernel';
import { FindPatients } from '#patients/server';
import { queryFor } from '#platform/http';
import { Plans, planHoldersOf } from './plans.js';

export class GetCarePlan extends queryFor(calls.getCarePlan) {}

@QueryHandler(GetCarePlan)
export class GetCarePlanHandler implements IQueryHandler<GetCarePlan> {
  constructor(private readonly plans: Plans) {}

  async execute({ input: { patientInfoID }, context }: GetCarePlan) {
    const own = await this.plans.withPatient(patientInfoID, context);
    const [holderId] = own.version > 0 ? [] : await planHoldersOf(context.reads, patientInfoID);
    const held = await this.plans.privilegesHeld(context);
    return {
      ...(holderId ? await this.plans.withPatient(holderId, context) : own),
      emptyTeams: keysOf(calls.TEAMS).filter((team) => !held.has(team)),
    };
  }
}

export class FindCarePatients extends queryFor(calls.findCarePatients) {}

@QueryHandler(FindCarePatients)
export class FindCarePatientsHandler implements IQueryHandler<FindCarePatients> {
  constructor(private readonly queries: QueryBus) {}

  execute(query: FindCarePatients) {
    return this.queries.execute(new FindPatients(query));
  }
}
