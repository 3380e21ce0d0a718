import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { notFound } from '#kernel';
import { MOST_CONSULTATIONS, checkPathwayDrugs, getConsultation, listConsultations } from '#pathways/contract';
import { ChartReads, bannersOf } from '#patients/server';
import { queryFor } from '#platform/http';
import { anyOf } from '#platform/projector';
import { consultationRecords } from '#projections/pathways';
import { checkDrugs } from './drug-check.js';

export class GetConsultation extends queryFor(getConsultation) {}

@QueryHandler(GetConsultation)
export class GetConsultationHandler implements IQueryHandler<GetConsultation> {
  async execute({ input, context: { reads } }: GetConsultation) {
    const { state: consultation } = await reads
      .from(consultationRecords)
      .select('state')
      .where('id', '=', input.id)
      .executeTakeFirstOrThrow(() => notFound('consultation'));
    const [patient = null] = (await bannersOf(reads, consultation.patientId ? [consultation.patientId] : [])).values();
    return { consultation, patient };
  }
}

export class ListConsultations extends queryFor(listConsultations) {}

@QueryHandler(ListConsultations)
export class ListConsultationsHandler implements IQueryHandler<ListConsultations> {
  async execute({ input: { patientId }, context: { reads } }: ListConsultations) {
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
}

export class CheckPathwayDrugs extends queryFor(checkPathwayDrugs) {}

@QueryHandler(CheckPathwayDrugs)
export class CheckPathwayDrugsHandler implements IQueryHandler<CheckPathwayDrugs> {
  execute({ input, context }: CheckPathwayDrugs) {
    return checkDrugs(input, context);
  }
}
