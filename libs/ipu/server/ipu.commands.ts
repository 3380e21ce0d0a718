import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { settingsOf } from '#health-services/server';
import {
  addIpuNote,
  amendIpu,
  answerIpuQuestion,
  askToExtendIpu,
  completeIpu,
  escalateIpu,
  requestIpu,
  reviewIpu,
  updateIpu,
  withdrawIpuRequest,
} from '#ipu/contract';
import {
  addNote,
  amend,
  answer,
  askToExtend,
  complete,
  escalate,
  ipuStream,
  reopen,
  request,
  review,
  withdrawRequest,
} from '#ipu/domain';
import { dayOf, invalidInput } from '#kernel';
import { readPatientNumber } from '#patients/domain';
import { Charts } from '#patients/server';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { changeIpu } from './change-ipu.js';

export class RequestIpu extends commandFor(requestIpu) {}

@CommandHandler(RequestIpu)
export class RequestIpuHandler implements ICommandHandler<RequestIpu> {
  constructor(
    private readonly streams: Streams,
    private readonly charts: Charts,
  ) {}

  async execute({ input: { patientNumber, ...details }, context }: RequestIpu) {
    const { timeZone, patientNumberFormat } = await settingsOf(context.reads);
    const { number, problem } = readPatientNumber(patientNumber, patientNumberFormat, 'hand');
    if (number === undefined) throw invalidInput([{ field: 'patientNumber', message: problem }]);
    // Decided first, so that a refused request registers no patient.
    const events = request(details, dayOf(context.now, timeZone));
    const patient = await this.charts.findOrRegister(number, context);
    return this.streams.create(ipuStream, { patientId: patient.id }, context, () => events);
  }
}

export class UpdateIpu extends commandFor(updateIpu) {}

@CommandHandler(UpdateIpu)
export class UpdateIpuHandler implements ICommandHandler<UpdateIpu> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: UpdateIpu) {
    return changeIpu(this.streams, input.IPUID, context, (ipu, acting) => amend(ipu, acting, input.update));
  }
}

export class AmendIpu extends commandFor(amendIpu) {}

@CommandHandler(AmendIpu)
export class AmendIpuHandler implements ICommandHandler<AmendIpu> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: AmendIpu) {
    return changeIpu(this.streams, input.id, context, (ipu, acting) => amend(ipu, acting, input));
  }
}

export class WithdrawIpuRequest extends commandFor(withdrawIpuRequest) {}

@CommandHandler(WithdrawIpuRequest)
export class WithdrawIpuRequestHandler implements ICommandHandler<WithdrawIpuRequest> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: WithdrawIpuRequest) {
    return changeIpu(this.streams, input.id, context, (ipu, acting) => withdrawRequest(ipu, acting, input.reason));
  }
}

export class AnswerIpuQuestion extends commandFor(answerIpuQuestion) {}

@CommandHandler(AnswerIpuQuestion)
export class AnswerIpuQuestionHandler implements ICommandHandler<AnswerIpuQuestion> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: AnswerIpuQuestion) {
    return changeIpu(this.streams, input.id, context, (ipu, acting) => answer(ipu, acting, input.answer));
  }
}

export class EscalateIpu extends commandFor(escalateIpu) {}

@CommandHandler(EscalateIpu)
export class EscalateIpuHandler implements ICommandHandler<EscalateIpu> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: EscalateIpu) {
    return changeIpu(this.streams, input.id, context, (ipu, acting) => escalate(ipu, acting, input.reason));
  }
}

export class AskToExtendIpu extends commandFor(askToExtendIpu) {}

@CommandHandler(AskToExtendIpu)
export class AskToExtendIpuHandler implements ICommandHandler<AskToExtendIpu> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id, ...asked }, context }: AskToExtendIpu) {
    return changeIpu(this.streams, id, context, (ipu, acting) => askToExtend(ipu, acting, asked));
  }
}

export class AddIpuNote extends commandFor(addIpuNote) {}

@CommandHandler(AddIpuNote)
export class AddIpuNoteHandler implements ICommandHandler<AddIpuNote> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: AddIpuNote) {
    return changeIpu(this.streams, input.id, context, (ipu, acting) => addNote(ipu, acting, input.updatedNote));
  }
}

export class ReviewIpu extends commandFor(reviewIpu) {}

@CommandHandler(ReviewIpu)
export class ReviewIpuHandler implements ICommandHandler<ReviewIpu> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: ReviewIpu) {
    return changeIpu(this.streams, input.id, context, (ipu, acting, dayIn) =>
      review(ipu, acting, dayIn('updatedLastReviewed', input.updatedLastReviewed) ?? acting.today, input.finding),
    );
  }
}

export class CompleteIpu extends commandFor(completeIpu) {}

@CommandHandler(CompleteIpu)
export class CompleteIpuHandler implements ICommandHandler<CompleteIpu> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: CompleteIpu) {
    return changeIpu(this.streams, input.id, context, (ipu, acting) =>
      input.completed ? complete(ipu, acting, input) : reopen(ipu, acting),
    );
  }
}
