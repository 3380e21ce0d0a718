import { settingsOf } from '#health-services/server';
import { notFound } from '#kernel';
import type { WholeChart } from '#patients/contract';
import { kidneyFunctionAt } from '#patients/domain';
import type { Reads } from '#platform/projector';
import { readBanners, recordsWithIds } from './banners.js';
import {
  readAdministrations,
  readCultures,
  readMeasurements,
  readOrders,
  readResults,
  readStays,
} from './chart-parts.js';
import { ChartReads } from './chart-reads.js';

/** All that is known of one patient, with personal fields opened. */
export async function chartOf(reads: Reads, patientId: string): Promise<WholeChart> {
  const charts = await ChartReads.of(reads, [patientId]);
  const own = async <Item>(lists: Promise<Map<string, Item[]>>) => (await lists).get(patientId) ?? [];
  const [banners, records, { timeZone }, weightsKg, heightsCm, stays, orders, administrations, results, cultures] =
    await Promise.all([
      readBanners(charts, [patientId]),
      reads.run(recordsWithIds, charts.idsOf(patientId)),
      settingsOf(reads),
      own(readMeasurements(charts, 'weight')),
      own(readMeasurements(charts, 'height')),
      own(readStays(charts)),
      own(readOrders(charts)),
      own(readAdministrations(charts)),
      own(readResults(charts)),
      own(readCultures(charts)),
    ]);
  const patient = banners.get(patientId);
  const identity = records.find(({ id }) => id === patient?.id)?.state;
  if (!patient || !identity) throw notFound('patient');

  const { birthTime, gestationDays, birthWeightKg } = identity;
  const body = { ...patient, weightsKg, heightsCm };
  return reads.open({
    ...{ patient, weightsKg, heightsCm, stays, orders, administrations, cultures },
    birth: { birthTime, gestationDays, birthWeightKg },
    results: results.map((result) => ({ ...result, kidney: kidneyFunctionAt(result, body, timeZone) })),
    mergedRecords: records.filter(({ id }) => id !== patient.id).map(({ id, state }) => ({ id, number: state.number })),
  });
}
