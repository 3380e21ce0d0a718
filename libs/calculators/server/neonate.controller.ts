import { Controller } from '@nestjs/common';
import {
  addStarterNeonateDoses,
  calculateNeonateDoses,
  enterNeonateDose,
  exportNeonateDoses,
  getNeonateTable,
  importNeonateDoses,
  removeNeonateDose,
  signOffNeonateDose,
} from '#calculators/contract';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { CalculateNeonateDoses, ExportNeonateDoses, GetNeonateTable } from './neonate.queries.js';
import {
  AddStarterNeonateDoses,
  EnterNeonateDose,
  ImportNeonateDoses,
  RemoveNeonateDose,
  SignOffNeonateDose,
} from './neonate.commands.js';

@Controller()
export class NeonateController {
  constructor(private readonly bus: Buses) {}

  @Call(calculateNeonateDoses)
  calculate(@Incoming() call: CallTo<typeof calculateNeonateDoses>) {
    return this.bus.queries.execute(new CalculateNeonateDoses(call));
  }

  @Call(getNeonateTable)
  table(@Incoming() call: CallTo<typeof getNeonateTable>) {
    return this.bus.queries.execute(new GetNeonateTable(call));
  }

  @Call(exportNeonateDoses)
  export(@Incoming() call: CallTo<typeof exportNeonateDoses>) {
    return this.bus.queries.execute(new ExportNeonateDoses(call));
  }

  @Call(enterNeonateDose)
  enter(@Incoming() call: CallTo<typeof enterNeonateDose>) {
    return this.bus.commands.execute(new EnterNeonateDose(call));
  }

  @Call(signOffNeonateDose)
  signOff(@Incoming() call: CallTo<typeof signOffNeonateDose>) {
    return this.bus.commands.execute(new SignOffNeonateDose(call));
  }

  @Call(removeNeonateDose)
  remove(@Incoming() call: CallTo<typeof removeNeonateDose>) {
    return this.bus.commands.execute(new RemoveNeonateDose(call));
  }

  @Call(addStarterNeonateDoses)
  addStarter(@Incoming() call: CallTo<typeof addStarterNeonateDoses>) {
    return this.bus.commands.execute(new AddStarterNeonateDoses(call));
  }

  @Call(importNeonateDoses)
  import(@Incoming() call: CallTo<typeof importNeonateDoses>) {
    return this.bus.commands.execute(new ImportNeonateDoses(call));
  }
}
