import { Controller } from '@nestjs/common';
import { listActivity, replayRecord } from '#audit/contract';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { ListActivity, ReplayRecord } from './audit.queries.js';

@Controller()
export class AuditController {
  constructor(private readonly bus: Buses) {}

  @Call(listActivity)
  activity(@Incoming() call: CallTo<typeof listActivity>) {
    return this.bus.queries.execute(new ListActivity(call));
  }

  @Call(replayRecord)
  replay(@Incoming() call: CallTo<typeof replayRecord>) {
    return this.bus.queries.execute(new ReplayRecord(call));
  }
}
