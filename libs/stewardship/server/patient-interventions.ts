import { Controller } from '@nestjs/common';
import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { flatRecord } from '#kernel';
import { ChartReads } from '#patients/server';
import { Buses, Call, Incoming, QueryFor, type CallTo } from '#platform/http';
import { anyOf } from '#platform/projector';
import { PROGRAMMES, listPatientInterventions } from '#stewardship/contract';
import { interventionsOf } from './intervention-lists.js';

class ListPatientInterventions extends QueryFor<typeof listPatientInterventions> {}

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

@Controller()
export class PatientInterventionsController {
  constructor(private readonly bus: Buses) {}

  @Call(listPatientInterventions)
  list(@Incoming() call: CallTo<typeof listPatientInterventions>) {
    return this.bus.queries.execute(new ListPatientInterventions(call));
  }
}
