import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Refusal } from '#kernel';
import { addressesIn, recordConsultation, sendReferral } from '#pathways/contract';
import { referralStream } from '#pathways/domain';
import { commandFor } from '#platform/http';
import { Messenger } from '#platform/messaging';
import { Streams } from '#platform/streams';
import { Consultations } from './consultations.js';

export class RecordConsultation extends commandFor(recordConsultation) {}

@CommandHandler(RecordConsultation)
export class RecordConsultationHandler implements ICommandHandler<RecordConsultation> {
  constructor(private readonly consultations: Consultations) {}

  execute({ input, context }: RecordConsultation) {
    return this.consultations.record(input, context);
  }
}

export class SendReferral extends commandFor(sendReferral) {}

@CommandHandler(SendReferral)
export class SendReferralHandler implements ICommandHandler<SendReferral> {
  constructor(
    private readonly consultations: Consultations,
    private readonly streams: Streams,
    private readonly messenger: Messenger,
  ) {}

  async execute({ input, context }: SendReferral) {
    if (!this.messenger.canSend('email')) {
      throw new Refusal('NO_EMAIL', 'E-mail is not set up here, so nothing was sent. Make the referral by phone.');
    }
    const { widget, patientId, ...reached } = await this.consultations.reach('Referral', input, context);
    const { emailTo, emailFrom, referralMessage: standing } = widget.referralSettings;
    const data = {
      ...reached,
      standing,
      message: input.message,
      contact: input.contact,
      to: addressesIn(emailTo),
      replyTo: addressesIn(emailFrom)[0] ?? null,
    };
    return this.streams.create(referralStream, { patientId: await patientId() }, context, () => [
      { type: 'ReferralMade' as const, data },
    ]);
  }
}
