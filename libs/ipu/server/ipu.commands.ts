import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { settingsOf } from '#health-services/server';
import type { requestIpu, setIpuApproval } from '#ipu/contract';
import { approve, disapprove, ipuStream, request } from '#ipu/domain';
import { dayOf, invalidInput } from '#kernel';
import { readPatientNumber } from '#patients/domain';
import { Charts } from '#patients/server';
import { CommandFor } from '#platform/http';
import { Streams } from '#platform/streams';

export class RequestIpu extends CommandFor<typeof requestIpu> {}
export class SetIpuApproval extends CommandFor<typeof setIpuApproval> {}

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

@CommandHandler(SetIpuApproval)
export class SetIpuApprovalHandler implements ICommandHandler<SetIpuApproval> {
  constructor(private readonly streams: Streams) {}

  async execute({ input: { id, approved, comment }, context }: SetIpuApproval) {
    const { timeZone, midApproverLimits } = await settingsOf(context.reads);
    const approver = { actor: context.actor, limits: midApproverLimits, today: dayOf(context.now, timeZone) };
    const decide = approved ? approve : disapprove;
    const outcome = await this.streams.execute(ipuStream, id, context, (ipu) => decide(ipu, approver, comment));
    return { ...outcome, decision: outcome.state.decision };
  }
}
