import { sql } from 'kysely';
import { notFound, unique, type Instant } from '#kernel';
import type { ChartOrder, PatientBanner, Placement } from '#patients/contract';
import { culturesAmong, placementAmong, resistanceIn, withoutSources } from '#patients/domain';
import { isolatingFaults } from '#platform/database';
import type { Reads } from '#platform/projector';
import { openStayRecords } from '#projections/patients';
import {
  readAllergies,
  readConditions,
  readCultures,
  readIdentities,
  readMeasurements,
  readOrders,
  readResultsInWords,
  readStays,
  recordsWithIds,
} from './chart-parts.js';
import { ChartReads } from './chart-reads.js';

/** Every inpatient's id, and some others: only their stays can settle who is in. */
export async function possibleInpatients(reads: Reads): Promise<string[]> {
  const rows = await reads
    .from(openStayRecords)
    .select('id')
    .where((row) => row('mayBeIn', '=', true).or('inUntil', '>', reads.now()))
    .execute();
  return rows.map(({ id }) => id);
}

/**
 * Where each inpatient is now, by surviving id: those among `patientIds`, or else all whose stays can be read. The ward
 * lists show anyone else as not checked.
 */
export async function placementsOf(reads: Reads, patientIds?: readonly string[]): Promise<Map<string, Placement>> {
  if (!patientIds) {
    const all = new Map<string, Placement>();
    await isolatingFaults(await possibleInpatients(reads), async (some) => {
      for (const [id, placement] of await placementsOf(reads, some)) all.set(id, placement);
    });
    return all;
  }
  const charts = await ChartReads.of(reads, patientIds);
  return new Map(
    [...(await readStays(charts))].flatMap(([id, stays]) => {
      const placement = placementAmong(stays);
      return placement && charts.survivorOf(id) === id ? [[id, placement]] : [];
    }),
  );
}

/**
 * Banners by patient id. A merged record's id gives the survivor's banner, and unknown ids are left out. A chart that
 * cannot be read gives a banner that `isIncomplete`.
 */
export async function bannersOf(reads: Reads, patientIds: readonly string[]): Promise<Map<string, PatientBanner>> {
  const [ids, banners] = [unique(patientIds), new Map<string, PatientBanner>()];
  const faults = await isolatingFaults(ids, async (some) => {
    for (const [id, banner] of await readBanners(await ChartReads.of(reads, some), some)) banners.set(id, banner);
  });
  if (faults.size === 0) return banners;
  for (const id of faults.keys()) banners.set(id, (await partialBannerOf(reads, id)).patient);
  return new Map([...banners].sort(([a], [b]) => ids.indexOf(a) - ids.indexOf(b)));
}

/** `bannersOf`, for a caller that reads other parts of the same charts too. It throws if any cannot be read. */
export async function readBanners(
  charts: ChartReads,
  patientIds: readonly string[],
): Promise<Map<string, PatientBanner>> {
  const [identities, stays, allergies, conditions, weights, cultures, results, { knowledge }] = await Promise.all([
    readIdentities(charts, patientIds),
    readStays(charts),
    readAllergies(charts),
    readConditions(charts),
    readMeasurements(charts, 'weight'),
    readCultures(charts),
    readResultsInWords(charts),
    charts.moment(),
  ]);
  const banners = new Map<string, PatientBanner>();
  for (const [id, [identity]] of identities) {
    if (!identity || charts.survivorOf(id) !== id) continue;
    const { number, familyName, givenName, birthDate, birthYear, sex } = identity;
    const found = culturesAmong({ cultures: cultures.get(id), results: results.get(id) }, knowledge);
    const resistance = resistanceIn(found, knowledge);
    banners.set(id, {
      id,
      number,
      familyName,
      givenName,
      birthDate,
      sex,
      ...(birthYear && !birthDate && { birthYear }),
      placement: placementAmong(stays.get(id) ?? []),
      weightKg: weights.get(id)?.at(-1)?.value ?? null,
      allergies: allergies.get(id)?.map(withoutSources) ?? null,
      ...(resistance.length > 0 && { resistance }),
      ...(conditions.get(id)?.length && { conditions: conditions.get(id) }),
    });
  }
  return new Map(
    patientIds.flatMap((id) => {
      const banner = banners.get(charts.survivorOf(id));
      return banner ? [[id, banner]] : [];
    }),
  );
}

/** For a chart of which some part cannot be read: the parts of its banner that can be, and the ids of all its records. */
export async function partialBannerOf(reads: Reads, patientId: string) {
  const charts = await ChartReads.of(reads, [patientId]);
  const id = charts.survivorOf(patientId);
  const [identity] = await identitiesOf(reads, [id]);
  if (!identity) throw notFound('patient');
  const { number, familyName, givenName, birthDate, sex } = identity;
  let patient: PatientBanner = {
    id,
    number,
    familyName,
    givenName,
    birthDate,
    sex,
    placement: null,
    weightKg: null,
    allergies: null,
  };
  const parts: (() => Promise<Partial<PatientBanner> | undefined>)[] = [
    async () => ({ placement: placementAmong((await readStays(charts)).get(id) ?? []) }),
    async () => ({ allergies: (await readAllergies(charts)).get(id)?.map(withoutSources) ?? null }),
    async () => (await readBanners(charts, [id])).get(id),
  ];
  const faults = await isolatingFaults(parts, async (some) => {
    for (const read of some) patient = { ...patient, ...(await read()) };
  });
  if (faults.size > 0) patient.isIncomplete = true;
  return { patient, recordIds: charts.idsOf(id) };
}

/** Pairs each item with its patient's banner. */
export async function withBanners<Item extends { patientId: string }>(reads: Reads, items: Item[]) {
  const banners = await bannersOf(
    reads,
    items.map(({ patientId }) => patientId),
  );
  return items.flatMap((item) => {
    const patient = banners.get(item.patientId);
    return patient ? [{ ...item, patient }] : [];
  });
}

/** Every order of each patient, ended ones too, oldest first. Indications are still sealed. */
export const ordersOf = async (reads: Reads, patientIds: readonly string[]): Promise<Map<string, ChartOrder[]>> =>
  readOrders(await ChartReads.of(reads, patientIds));

/** When a source last said anything of each patient's ward or orders. */
export async function lastHeardOf(reads: Reads, patientIds: readonly string[]): Promise<Map<string, Instant>> {
  const charts = await ChartReads.of(reads, patientIds);
  const columns = ['patientId', sql<Instant>`max(source_time)`.as('at')] as const;
  const rows = await Promise.all([
    charts.stayReports().select(columns).groupBy('patientId').execute(),
    charts.orderReports().select(columns).groupBy('patientId').execute(),
  ]);
  return new Map(
    rows
      .flat()
      .sort((a, b) => a.at.localeCompare(b.at))
      .map(({ patientId, at }) => [patientId, at]),
  );
}

/** Who each of these records says that the patient is. A banner gives only the record that survives a merge. */
export async function identitiesOf(reads: Reads, recordIds: readonly string[]) {
  return (await reads.run(recordsWithIds, recordIds)).map(({ state }) => state);
}
