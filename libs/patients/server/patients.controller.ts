import { Controller } from '@nestjs/common';
import { findPatients, getPatient } from '#patients/contract';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { FindPatients, GetPatient } from './patients.queries.js';

@Controller()
export class PatientsController {
  constructor(private readonly bus: Buses) {}

  @Call(findPatients)
  find(@Incoming() call: CallTo<typeof findPatients>) {
    return this.bus.queries.execute(new FindPatients(call));
  }

  @Call(getPatient)
  get(@Incoming() call: CallTo<typeof getPatient>) {
    return this.bus.queries.execute(new GetPatient(call));
  }
}
