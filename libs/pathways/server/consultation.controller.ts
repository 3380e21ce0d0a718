import { Controller } from '@nestjs/common';
import { sql } from 'kysely';
import { Refusal, notFound } from '#kernel';
import {
  MOST_CONSULTATIONS,
  addressesIn,
  checkPathwayDrugs,
  getConsultation,
  listConsultations,
  recordConsultation,
  sendReferral,
} from '#pathways/contract';
import { referralStream } from '#pathways/domain';
import { ChartReads, bannersOf } from '#patients/server';
import { Call, Incoming, type CallTo } from '#platform/http';
import { Messenger } from '#platform/messaging';
import { anyOf } from '#platform/projector';
import { Streams } from '#platform/streams';
import { consultationRecords } from '#projections/pathways';
import { Consultations } from './consultations.js';
import { checkDrugs } from './drug-check.js';

@Controller()
export class ConsultationController {
  constructor(
    private readonly consultations: Consultations,
    private readonly streams: Streams,
    private readonly messenger: Messenger,
  ) {}

  @Call(recordConsultation)
  record(@Incoming() { input, context }: CallTo<typeof recordConsultation>) {
    return this.consultations.record(input, context);
  }

  @Call(getConsultation)
  async get(@Incoming() { input, context: { reads } }: CallTo<typeof getConsultation>) {
    const { state: consultation } = await reads
      .from(consultationRecords)
      .select('state')
      .where('id', '=', input.id)
      .executeTakeFirstOrThrow(() => notFound('consultation'));
    const [patient = null] = (await bannersOf(reads, consultation.patientId ? [consultation.patientId] : [])).values();
    return { consultation, patient };
  }

  @Call(listConsultations)
  async list(@Incoming() { input: { patientId }, context: { reads } }: CallTo<typeof listConsultations>) {
    const patient = (await bannersOf(reads, [patientId])).get(patientId);
    if (!patient) throw notFound('patient');
    const ids = (await ChartReads.of(reads, [patient.id])).idsOf(patient.id);
    // The state also knows a patient who was first named for a code.
    const rows = await reads
      .from(consultationRecords)
      .select(['id', 'state'])
      .where(sql<string>`state ->> 'patientId'`, '=', anyOf(ids))
      .orderBy('startedAt', 'desc')
      .limit(MOST_CONSULTATIONS)
      .execute();
    return { patientId: patient.id, consultations: rows.map(({ id, state }) => ({ ...state, id })) };
  }

  @Call(sendReferral)
  async refer(@Incoming() { input, context }: CallTo<typeof sendReferral>) {
    if (!this.messenger.canSend('email')) {
      throw new Refusal('NO_EMAIL', 'E-mail is not set up here, so nothing was sent. Make the referral by phone.');
    }
    const { widget, patientId, ...reached } = await this.consultations.reach('Referral', input, context);
    const { emailTo, emailFrom, referralMessage: standing } = widget.referralSettings;
    const data = {
      ...{ ...reached, standing, message: input.message, contact: input.contact },
      ...{ to: addressesIn(emailTo), replyTo: addressesIn(emailFrom)[0] ?? null },
    };
    return this.streams.create(referralStream, { patientId: await patientId() }, context, () => [
      { type: 'ReferralMade' as const, data },
    ]);
  }

  @Call(checkPathwayDrugs)
  checkDrugs(@Incoming() { input, context }: CallTo<typeof checkPathwayDrugs>) {
    return checkDrugs(input, context);
  }
}
