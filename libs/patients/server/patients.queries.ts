import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { settingsOf } from '#health-services/server';
import { notFound } from '#kernel';
import type { findPatients, getPatient } from '#patients/contract';
import { isActive } from '#patients/domain';
import { QueryFor } from '#platform/http';
import { patientRecords } from '#projections/patients';
import { bannersOf, ordersOf } from './chart-reads.js';

export class FindPatients extends QueryFor<typeof findPatients> {}
export class GetPatient extends QueryFor<typeof getPatient> {}

@QueryHandler(FindPatients)
export class FindPatientsHandler implements IQueryHandler<FindPatients> {
  async execute({ input, context: { reads } }: FindPatients) {
    const text = input.text.toLowerCase();
    const words = text.split(/[\s,]+/);
    const matches = await reads
      .from(patientRecords)
      .select('id')
      // strpos, because LIKE would give % and _ in the text a meaning.
      .where((row) => row.and(words.map((word) => sql<boolean>`strpos(search_text, ${word}) > 0`)))
      .orderBy(sql`starts_with(search_text, ${`${text} `})`, 'desc')
      .orderBy('ordinal', 'desc')
      .limit(10)
      .execute();
    const ids = matches.map(({ id }) => id);
    const banners = await bannersOf(reads, ids);
    return { patients: ids.flatMap((id) => banners.get(id) ?? []) };
  }
}

@QueryHandler(GetPatient)
export class GetPatientHandler implements IQueryHandler<GetPatient> {
  async execute({ input: { id }, context: { reads, now } }: GetPatient) {
    const [banners, orders, { timeZone }] = await Promise.all([
      bannersOf(reads, [id]),
      ordersOf(reads, [id]),
      settingsOf(reads),
    ]);
    const patient = banners.get(id);
    if (!patient) throw notFound('patient');
    const active = (orders.get(id) ?? []).filter((order) => isActive(order, now, timeZone));
    return { patient, activeOrders: await reads.open(active) };
  }
}
