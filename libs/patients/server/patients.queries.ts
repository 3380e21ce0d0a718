import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { settingsOf } from '#health-services/server';
import { ERASED, notFound, unique } from '#kernel';
import { findByNumber, findPatients, getChart, getChartPage, getPatient, type WholeChart } from '#patients/contract';
import { chartStream, isActive, readPatientNumber, recentVancomycin } from '#patients/domain';
import { withoutLog } from '#platform/event-log';
import { queryFor, type CallContext } from '#platform/http';
import { Streams } from '#platform/streams';
import { patientRecords } from '#projections/patients';
import { bannersOf, ordersOf } from './banners.js';
import { ChartReads, momentOf } from './chart-reads.js';
import { Charts } from './charts.js';
import { readChart, readChartPage } from './whole-chart.js';

const RECENT_SAVE_MS = 5 * 60_000;

export class FindPatients extends queryFor(findPatients) {}
export class FindByNumber extends queryFor(findByNumber) {}
export class GetChart extends queryFor(getChart) {}
export class GetChartPage extends queryFor(getChartPage) {}
export class GetPatient extends queryFor(getPatient) {}

/** As `trigrams_of` in SQL, which the index holds. A shorter word has none. */
function trigramsOf(word: string): string[] {
  const letters = Array.from(word);
  return letters.slice(2).map((_, at) => letters.slice(at, at + 3).join(''));
}

@QueryHandler(FindPatients)
export class FindPatientsHandler implements IQueryHandler<FindPatients> {
  async execute({ input, context: { reads } }: FindPatients) {
    const text = input.text.toLowerCase();
    const words = text.split(/[\s,]+/);
    const matches = await reads
      .from(patientRecords)
      .select('id')
      .where(sql<boolean>`trigrams_of(search_text) @> ${words.flatMap(trigramsOf)}::text[]`)
      // strpos, because LIKE would give % and _ in the text a meaning.
      .where((row) => row.and(words.map((word) => sql<boolean>`strpos(search_text, ${word}) > 0`)))
      .where(sql<boolean>`not starts_with(search_text, ${ERASED})`)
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

/** What a screen needs beside the chart itself. */
async function shown<Chart extends WholeChart>(
  id: string,
  read: (charts: ChartReads) => Promise<Chart>,
  streams: Streams,
  context: CallContext,
) {
  const [charts, moment] = await Promise.all([
    ChartReads.of(context.reads, [id]),
    momentOf(context.reads, context.now),
  ]);
  await charts.moment(moment);
  const [chart, { version, state }] = await Promise.all([
    read(charts),
    streams
      .readPartly(chartStream, charts.survivorOf(id), context)
      // No change can name version 0, so none is made from this chart.
      .catch(withoutLog(() => ({ version: 0, state: { lastSave: null } }))),
  ]);
  const { matcher } = moment.knowledge;
  const isRecent = state.lastSave && Date.parse(context.now) - Date.parse(state.lastSave.at) < RECENT_SAVE_MS;
  const texts = unique([...chart.orders, ...chart.administrations].map(({ drugText }) => drugText));
  const stewarded = texts.flatMap((drugText) => {
    const { drugs, suspect } = matcher.match(drugText, null);
    const drugClass = drugs[0]?.drugClass ?? (suspect ? 'antimicrobial' : null);
    return drugClass ? [{ drugText, drugClass }] : [];
  });
  return { moment, chart: { ...chart, stewarded, version, recentSave: isRecent ? state.lastSave : null } };
}

@QueryHandler(GetChart)
export class GetChartHandler implements IQueryHandler<GetChart> {
  constructor(private readonly streams: Streams) {}

  async execute({ input: { id }, context }: GetChart) {
    const { chart, moment } = await shown(id, (charts) => readChart(charts, id), this.streams, context);
    return { ...chart, recentVancomycin: recentVancomycin(chart, moment.knowledge.matcher, moment) };
  }
}

@QueryHandler(GetChartPage)
export class GetChartPageHandler implements IQueryHandler<GetChartPage> {
  constructor(private readonly streams: Streams) {}

  async execute({ input: { id, count }, context }: GetChartPage) {
    return (await shown(id, (charts) => readChartPage(charts, id, count), this.streams, context)).chart;
  }
}
