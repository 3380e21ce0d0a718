import { Controller } from '@nestjs/common';
import {
  askAboutIpu,
  declineIpuExtension,
  extendIpu,
  listListingPrompts,
  setIpuApproval,
  setIpuDuration,
} from '#ipu/contract';
import type { MadeElsewhere } from '#ipu/contract';
import { approve, ask, declineExtension, disapprove, extend, setDuration } from '#ipu/domain';
import { invalidInput, type Day, type InputOf } from '#kernel';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { ChangeIpu } from './ipu.commands.js';
import { GetListingPrompts } from './ipu.queries.js';

function madeElsewhere(
  { decided, decider }: InputOf<typeof setIpuApproval>,
  on: Day | null,
): MadeElsewhere | undefined {
  if (decided === 'here') return undefined;
  if (!decider) throw invalidInput([{ field: 'decider', message: 'Say who decided' }]);
  if (!on) throw invalidInput([{ field: 'decidedOn', message: 'Say when it was decided' }]);
  return { how: decided, decider, on };
}

@Controller()
export class ApproverController {
  constructor(private readonly bus: Buses) {}

  @Call(setIpuApproval)
  async decide(@Incoming() { input, context }: CallTo<typeof setIpuApproval>) {
    const outcome = await this.change(input.id, context, (ipu, acting, dayIn) => {
      const elsewhere = madeElsewhere(input, dayIn('decidedOn', input.decidedOn));
      return (input.approved ? approve : disapprove)(ipu, acting, { ...input, elsewhere });
    });
    return { ...outcome, decision: outcome.state.decision };
  }

  @Call(setIpuDuration)
  setDuration(@Incoming() { input: { id, approvalEndDate, ...duration }, context }: CallTo<typeof setIpuDuration>) {
    return this.change(id, context, (ipu, acting, dayIn) =>
      setDuration(ipu, acting, duration, dayIn('approvalEndDate', approvalEndDate)),
    );
  }

  @Call(extendIpu)
  extend(@Incoming() { input: { id, extraCostDollars, ...extra }, context }: CallTo<typeof extendIpu>) {
    return this.change(id, context, (ipu, acting) => extend(ipu, acting, extra, extraCostDollars));
  }

  @Call(declineIpuExtension)
  declineExtension(@Incoming() { input, context }: CallTo<typeof declineIpuExtension>) {
    return this.change(input.id, context, (ipu, acting) => declineExtension(ipu, acting, input.reason));
  }

  @Call(askAboutIpu)
  ask(@Incoming() { input, context }: CallTo<typeof askAboutIpu>) {
    return this.change(input.id, context, (ipu, acting) => ask(ipu, acting, input.question));
  }

  @Call(listListingPrompts)
  prompts(@Incoming() call: CallTo<typeof listListingPrompts>) {
    return this.bus.queries.execute(new GetListingPrompts(call));
  }

  private change(...change: ConstructorParameters<typeof ChangeIpu>) {
    return this.bus.commands.execute(new ChangeIpu(...change));
  }
}
