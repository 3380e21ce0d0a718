import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Accounts } from '#identity/server';
import { flatRecord } from '#kernel';
import { ChartReads } from '#patients/server';
import { queryFor } from '#platform/http';
import { anyOf } from '#platform/projector';
import { PROGRAMMES, listPatientInterventions, listPrescribers } from '#stewardship/contract';
import { interventionsOf } from './intervention-lists.js';
import { prescribersOf } from './prescribers.js';

export class ListPatientInterventions extends queryFor(listPatientInterventions) {}

@QueryHandler(ListPatientInterventions)
export class ListPatientInterventionsHandler implements IQueryHandler<ListPatientInterventions> {
  async execute({ input: { id }, context: { reads, actor } }: ListPatientInterventions) {
    const ids = anyOf((await ChartReads.of(reads, [id])).idsOf(id));
    const own = Object.values(PROGRAMMES).filter(({ team }) => actor.privileges.includes(team));
    const classes = own.map(({ drugClass }) => drugClass);
    const found = await interventionsOf(reads).where('patientId', '=', ids).where('drugClass', 'in', classes).execute();
    return { interventions: await reads.open(found.map(flatRecord)) };
  }
}

export class ListPrescribers extends queryFor(listPrescribers) {}

@QueryHandler(ListPrescribers)
export class ListPrescribersHandler implements IQueryHandler<ListPrescribers> {
  constructor(private readonly accounts: Accounts) {}

  async execute({ context }: ListPrescribers) {
    return { prescribers: await prescribersOf(this.accounts, context.healthServiceId) };
  }
}
