import { Controller } from '@nestjs/common';
import { addIpuNote, amendIpu, answerIpuQuestion, completeIpu, escalateIpu, getIpu } from '#ipu/contract';
import { askToExtendIpu, ipuPresence, requestIpu, reviewIpu, updateIpu, withdrawIpuRequest } from '#ipu/contract';
import { addNote, amend, answer, askToExtend, complete, escalate, reopen, review, withdrawRequest } from '#ipu/domain';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { Presence } from '#platform/presence';
import { ChangeIpu, RequestIpu } from './ipu.commands.js';
import { GetIpu, requireVisible } from './ipu.queries.js';

@Controller()
export class IpuController {
  constructor(
    private readonly bus: Buses,
    private readonly presence: Presence,
  ) {}

  @Call(requestIpu)
  request(@Incoming() call: CallTo<typeof requestIpu>) {
    return this.bus.commands.execute(new RequestIpu(call));
  }

  @Call(getIpu)
  get(@Incoming() call: CallTo<typeof getIpu>) {
    return this.bus.queries.execute(new GetIpu(call));
  }

  @Call(updateIpu)
  update(@Incoming() { input, context }: CallTo<typeof updateIpu>) {
    return this.change(input.IPUID, context, (ipu, acting) => amend(ipu, acting, input.update));
  }

  @Call(amendIpu)
  amend(@Incoming() { input, context }: CallTo<typeof amendIpu>) {
    return this.change(input.id, context, (ipu, acting) => amend(ipu, acting, input));
  }

  @Call(withdrawIpuRequest)
  withdraw(@Incoming() { input, context }: CallTo<typeof withdrawIpuRequest>) {
    return this.change(input.id, context, (ipu, acting) => withdrawRequest(ipu, acting, input.reason));
  }

  @Call(answerIpuQuestion)
  answer(@Incoming() { input, context }: CallTo<typeof answerIpuQuestion>) {
    return this.change(input.id, context, (ipu, acting) => answer(ipu, acting, input.answer));
  }

  @Call(escalateIpu)
  escalate(@Incoming() { input, context }: CallTo<typeof escalateIpu>) {
    return this.change(input.id, context, (ipu, acting) => escalate(ipu, acting, input.reason));
  }

  @Call(askToExtendIpu)
  askToExtend(@Incoming() { input: { id, ...asked }, context }: CallTo<typeof askToExtendIpu>) {
    return this.change(id, context, (ipu, acting) => askToExtend(ipu, acting, asked));
  }

  @Call(addIpuNote)
  note(@Incoming() { input, context }: CallTo<typeof addIpuNote>) {
    return this.change(input.id, context, (ipu, acting) => addNote(ipu, acting, input.updatedNote));
  }

  @Call(reviewIpu)
  review(@Incoming() { input, context }: CallTo<typeof reviewIpu>) {
    return this.change(input.id, context, (ipu, acting, dayIn) =>
      review(ipu, acting, dayIn('updatedLastReviewed', input.updatedLastReviewed) ?? acting.today, input.finding),
    );
  }

  @Call(completeIpu)
  complete(@Incoming() { input, context }: CallTo<typeof completeIpu>) {
    return this.change(input.id, context, (ipu, acting) =>
      input.completed ? complete(ipu, acting, input) : reopen(ipu, acting),
    );
  }

  @Call(ipuPresence)
  async looking(@Incoming() call: CallTo<typeof ipuPresence>) {
    await requireVisible(call.input.id, call.context);
    return this.presence.note(ipuPresence, call);
  }

  private change(...change: ConstructorParameters<typeof ChangeIpu>) {
    return this.bus.commands.execute(new ChangeIpu(...change));
  }
}
