import { Controller } from '@nestjs/common';
import { exportCase, findPatientLists, getAuditChoices, getAuditDashboard, listSteps } from '#audit/contract';
import { replayList, replayRecord, searchHistory, traceCode } from '#audit/contract';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { CheckCode } from '#stewardship/server';
import { ExportCase } from './case-export.js';
import { GetDashboard } from './dashboard.js';
import { GetChoices, SearchHistory } from './history.queries.js';
import { FindPatientLists } from './patient-lists.js';
import { ListSteps, ReplayList, ReplayRecord } from './replay.queries.js';

@Controller()
export class AuditController {
  constructor(private readonly bus: Buses) {}

  @Call(searchHistory)
  search(@Incoming() call: CallTo<typeof searchHistory>) {
    return this.bus.queries.execute(new SearchHistory(call));
  }

  @Call(getAuditChoices)
  choices(@Incoming() call: CallTo<typeof getAuditChoices>) {
    return this.bus.queries.execute(new GetChoices(call));
  }

  @Call(traceCode)
  trace(@Incoming() call: CallTo<typeof traceCode>) {
    return this.bus.queries.execute(new CheckCode(call));
  }

  @Call(listSteps)
  steps(@Incoming() call: CallTo<typeof listSteps>) {
    return this.bus.queries.execute(new ListSteps(call));
  }

  @Call(replayRecord)
  record(@Incoming() call: CallTo<typeof replayRecord>) {
    return this.bus.queries.execute(new ReplayRecord(call));
  }

  @Call(exportCase)
  export(@Incoming() call: CallTo<typeof exportCase>) {
    return this.bus.queries.execute(new ExportCase(call));
  }

  @Call(replayList)
  list(@Incoming() call: CallTo<typeof replayList>) {
    return this.bus.queries.execute(new ReplayList(call));
  }

  @Call(findPatientLists)
  lists(@Incoming() call: CallTo<typeof findPatientLists>) {
    return this.bus.queries.execute(new FindPatientLists(call));
  }

  @Call(getAuditDashboard)
  dashboard(@Incoming() call: CallTo<typeof getAuditDashboard>) {
    return this.bus.queries.execute(new GetDashboard(call));
  }
}
