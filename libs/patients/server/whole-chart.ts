import { notFound, type Instant } from '#kernel';
import type { WholeChart } from '#patients/contract';
import { kidneyFunctionAt, understandCulture, wasGiven } from '#patients/domain';
import type { Reads } from '#platform/projector';
import { readBanners } from './banners.js';
import { disagreementsIn, readAllergies, readCultures, readDoses, readIdentities } from './chart-parts.js';
import { readMeasurements, readOrders, readResults, readStays, recordsWithIds } from './chart-parts.js';
import { ChartReads } from './chart-reads.js';

/** All that is known of one patient, with personal fields opened. */
export const chartOf = async (reads: Reads, patientId: string): Promise<WholeChart> =>
  readChart(await ChartReads.of(reads, [patientId]), patientId);

/** The same with only about `count` results and doses: those since `from`, which is null if that is all of them. */
export async function readChartPage(charts: ChartReads, patientId: string, count: number) {
  const from = await charts.startOfLatest(count);
  return { ...(await readChart(charts, patientId, from ?? undefined)), from };
}

export async function readChart(charts: ChartReads, patientId: string, since?: Instant): Promise<WholeChart> {
  const { reads } = charts;
  const own = async <Item>(lists: Promise<Map<string, Item[] | null>>) => (await lists).get(patientId) ?? [];
  const [
    banners,
    [identity],
    records,
    { timeZone, knowledge },
    weightsKg,
    heightsCm,
    allergies,
    stays,
    orders,
    doses,
    results,
    cultures,
  ] = await Promise.all([
    readBanners(charts, [patientId]),
    own(readIdentities(charts, [patientId])),
    reads.run(recordsWithIds, charts.idsOf(patientId)),
    charts.moment(),
    own(readMeasurements(charts, 'weight')),
    own(readMeasurements(charts, 'height')),
    own(readAllergies(charts)),
    own(readStays(charts)),
    own(readOrders(charts)),
    own(readDoses(charts, since)),
    own(readResults(charts, { since })),
    own(readCultures(charts)),
  ]);
  const patient = banners.get(patientId);
  if (!patient || !identity) throw notFound('patient');

  const { birthTime, gestationDays, birthWeightKg } = identity;
  const body = { ...patient, weightsKg, heightsCm };
  return reads.open({
    patient,
    weightsKg,
    heightsCm,
    allergies,
    stays,
    orders,
    cultures: cultures.map((culture) => ({ ...culture, understood: understandCulture(culture, knowledge) })),
    administrations: doses.filter(wasGiven),
    dosesNotGiven: doses.filter((dose) => !wasGiven(dose)),
    birth: { birthTime, gestationDays, birthWeightKg },
    results: results.map((result) => ({ ...result, kidney: kidneyFunctionAt(result, body, timeZone) })),
    mergedRecords: records.filter(({ id }) => id !== patient.id).map(({ id, state }) => ({ id, number: state.number })),
    disagreements: disagreementsIn(charts, patientId),
  });
}
