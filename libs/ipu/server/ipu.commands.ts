import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { settingsOf } from '#health-services/server';
import { type Ipu, type IpuEvent, type requestIpu } from '#ipu/contract';
import { ipuStream, request, withTrueFigures, type Acting } from '#ipu/domain';
import { IPU_APPROVERS, dayOf, invalidInput, notFound, permits, readDate, type Day } from '#kernel';
import { readPatientNumber } from '#patients/domain';
import { Charts } from '#patients/server';
import { CommandFor, type CallContext } from '#platform/http';
import { Streams, type Outcome } from '#platform/streams';

export class RequestIpu extends CommandFor<typeof requestIpu> {}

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

/** Reads a field that holds a date or an instant as the day that it falls on in the health service. */
type DayReader = (field: string, text: string | null) => Day | null;

/** Any change to an IPU that exists. They differ only in their decision. */
export class ChangeIpu extends Command<Outcome<Ipu>> {
  constructor(
    readonly id: string,
    readonly context: CallContext,
    readonly decide: (ipu: Ipu, acting: Acting, dayIn: DayReader) => IpuEvent[],
  ) {
    super();
  }
}

@CommandHandler(ChangeIpu)
export class ChangeIpuHandler implements ICommandHandler<ChangeIpu> {
  constructor(private readonly streams: Streams) {}

  async execute({ id, context, decide }: ChangeIpu) {
    const { actor } = context;
    // Before the version is compared, since a conflict tells who did what.
    if (!permits(IPU_APPROVERS, actor.privileges)) {
      const { state } = await this.streams.read(ipuStream, id, context);
      if (state.requestedBy.id !== actor.id) throw notFound('IPU');
    }
    const { timeZone, midApproverLimits } = await settingsOf(context.reads);
    const acting = { actor, limits: midApproverLimits, today: dayOf(context.now, timeZone) };
    const dayIn: DayReader = (field, text) => {
      if (text === null) return null;
      const date = readDate(text, { timeZone });
      if (!date) throw invalidInput([{ field, message: 'Write the date as 31/12/2027 or 2027-12-31' }]);
      return dayOf(date.at, timeZone);
    };
    return this.streams.execute(ipuStream, id, context, (ipu) => decide(withTrueFigures(ipu, timeZone), acting, dayIn));
  }
}
