import { Controller } from '@nestjs/common';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { recordIntervention, recordOutcome } from '#stewardship/contract';
import { RecordIntervention, RecordOutcome } from './intervention.commands.js';

@Controller()
export class InterventionController {
  constructor(private readonly bus: Buses) {}

  @Call(recordIntervention)
  record(@Incoming() call: CallTo<typeof recordIntervention>) {
    return this.bus.commands.execute(new RecordIntervention(call));
  }

  @Call(recordOutcome)
  conclude(@Incoming() call: CallTo<typeof recordOutcome>) {
    return this.bus.commands.execute(new RecordOutcome(call));
  }
}
