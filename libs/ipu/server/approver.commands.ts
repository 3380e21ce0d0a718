import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  askAboutIpu,
  declineIpuExtension,
  extendIpu,
  setIpuApproval,
  setIpuDuration,
  type MadeElsewhere,
} from '#ipu/contract';
import { approve, ask, declineExtension, disapprove, extend, setDuration } from '#ipu/domain';
import { invalidInput, type Day, type InputOf } from '#kernel';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { changeIpu } from './change-ipu.js';

function madeElsewhere(
  { decided, decider }: InputOf<typeof setIpuApproval>,
  on: Day | null,
): MadeElsewhere | undefined {
  if (decided === 'here') return undefined;
  if (!decider) throw invalidInput([{ field: 'decider', message: 'Say who decided' }]);
  if (!on) throw invalidInput([{ field: 'decidedOn', message: 'Say when it was decided' }]);
  return { how: decided, decider, on };
}

export class SetIpuApproval extends commandFor(setIpuApproval) {}

@CommandHandler(SetIpuApproval)
export class SetIpuApprovalHandler implements ICommandHandler<SetIpuApproval> {
  constructor(private readonly streams: Streams) {}

  async execute({ input, context }: SetIpuApproval) {
    const outcome = await changeIpu(this.streams, input.id, context, (ipu, acting, dayIn) => {
      const elsewhere = madeElsewhere(input, dayIn('decidedOn', input.decidedOn));
      return (input.approved ? approve : disapprove)(ipu, acting, { ...input, elsewhere });
    });
    return { ...outcome, decision: outcome.state.decision };
  }
}

export class SetIpuDuration extends commandFor(setIpuDuration) {}

@CommandHandler(SetIpuDuration)
export class SetIpuDurationHandler implements ICommandHandler<SetIpuDuration> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id, approvalEndDate, ...duration }, context }: SetIpuDuration) {
    return changeIpu(this.streams, id, context, (ipu, acting, dayIn) =>
      setDuration(ipu, acting, duration, dayIn('approvalEndDate', approvalEndDate)),
    );
  }
}

export class ExtendIpu extends commandFor(extendIpu) {}

@CommandHandler(ExtendIpu)
export class ExtendIpuHandler implements ICommandHandler<ExtendIpu> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id, extraCostDollars, ...extra }, context }: ExtendIpu) {
    return changeIpu(this.streams, id, context, (ipu, acting) => extend(ipu, acting, extra, extraCostDollars));
  }
}

export class DeclineIpuExtension extends commandFor(declineIpuExtension) {}

@CommandHandler(DeclineIpuExtension)
export class DeclineIpuExtensionHandler implements ICommandHandler<DeclineIpuExtension> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: DeclineIpuExtension) {
    return changeIpu(this.streams, input.id, context, (ipu, acting) => declineExtension(ipu, acting, input.reason));
  }
}

export class AskAboutIpu extends commandFor(askAboutIpu) {}

@CommandHandler(AskAboutIpu)
export class AskAboutIpuHandler implements ICommandHandler<AskAboutIpu> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: AskAboutIpu) {
    return changeIpu(this.streams, input.id, context, (ipu, acting) => ask(ipu, acting, input.question));
  }
}
