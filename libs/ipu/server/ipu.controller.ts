import { Controller } from '@nestjs/common';
import { getIpu, requestIpu, setIpuApproval } from '#ipu/contract';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { RequestIpu, SetIpuApproval } from './ipu.commands.js';
import { GetIpu } from './ipu.queries.js';

@Controller()
export class IpuController {
  constructor(private readonly bus: Buses) {}

  @Call(requestIpu)
  request(@Incoming() call: CallTo<typeof requestIpu>) {
    return this.bus.commands.execute(new RequestIpu(call));
  }

  @Call(setIpuApproval)
  setApproval(@Incoming() call: CallTo<typeof setIpuApproval>) {
    return this.bus.commands.execute(new SetIpuApproval(call));
  }

  @Call(getIpu)
  get(@Incoming() call: CallTo<typeof getIpu>) {
    return this.bus.queries.execute(new GetIpu(call));
  }
}
