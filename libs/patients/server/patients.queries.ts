import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { matcherOf } from '#formulary/server';
import { settingsOf } from '#health-services/server';
import { notFound, unique } from '#kernel';
import type { findByNumber, findPatients, getChart, getPatient } from '#patients/contract';
import { chartStream, isActive, readPatientNumber, recentVancomycin } from '#patients/domain';
import { withoutLog } from '#platform/event-log';
import { QueryFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { patientRecords } from '#projections/patients';
import { bannersOf, ordersOf } from './banners.js';
import { Charts } from './charts.js';
import { chartOf } from './whole-chart.js';

const RECENT_SAVE_MS = 5 * 60_000;

export class FindPatients extends QueryFor<typeof findPatients> {}
export class FindByNumber extends QueryFor<typeof findByNumber> {}
export class GetChart extends QueryFor<typeof getChart> {}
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
    return { patients: unique(banners.values()) };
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

@QueryHandler(FindByNumber)
export class FindByNumberHandler implements IQueryHandler<FindByNumber> {
  constructor(private readonly charts: Charts) {}

  async execute({ input, context: { reads } }: FindByNumber) {
    const { number } = readPatientNumber(input.number, (await settingsOf(reads)).patientNumberFormat, 'hand');
    const ids = await this.charts.idsOf(reads.healthServiceId, number ? [number] : []);
    const [patient = null] = (await bannersOf(reads, [...ids.values()])).values();
    return { patient };
  }
}

@QueryHandler(GetChart)
export class GetChartHandler implements IQueryHandler<GetChart> {
  constructor(private readonly streams: Streams) {}

  async execute({ input: { id }, context }: GetChart) {
    const { reads, now } = context;
    const [chart, matcher, { timeZone }] = await Promise.all([chartOf(reads, id), matcherOf(reads), settingsOf(reads)]);
    const { version, state } = await this.streams
      .read(chartStream, chart.patient.id, context)
      // No change can name version 0, so none is made from this picture.
      .catch(withoutLog(() => ({ version: 0, state: { lastSave: null } })));
    const isRecent = state.lastSave && Date.parse(now) - Date.parse(state.lastSave.at) < RECENT_SAVE_MS;
    const texts = unique([...chart.orders, ...chart.administrations].map(({ drugText }) => drugText));
    const stewarded = texts.flatMap((drugText) => {
      const { drugs, suspect } = matcher.match(drugText, null);
      const drugClass = drugs[0]?.drugClass ?? (suspect ? 'antimicrobial' : null);
      return drugClass ? [{ drugText, drugClass }] : [];
    });
    return {
      ...chart,
      stewarded,
      version,
      recentVancomycin: recentVancomycin(chart, matcher, { now, timeZone }),
      recentSave: isRecent ? state.lastSave : null,
    };
  }
}
