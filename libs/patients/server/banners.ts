import { sql } from 'kysely';
import { unique, type Instant } from '#kernel';
import type { ChartOrder, PatientBanner, Placement } from '#patients/contract';
import { allergiesFrom, placementAmong } from '#patients/domain';
import { anyId, type Reads } from '#platform/projector';
import { openStayRecords, patientRecords } from '#projections/patients';
import { SOURCE_COLUMNS, readMeasurements, readOrders, readStays, sourceOf } from './chart-parts.js';
import { ChartReads } from './chart-reads.js';

export const recordsWithIds = (reads: Reads, ids: readonly string[]) =>
  reads.from(patientRecords).select(['id', 'state']).where('id', '=', anyId(ids)).orderBy('searchText');

const allergyReports = ChartReads.query((charts) =>
  charts.allergyReports().select(['patientId', 'key', 'value', ...SOURCE_COLUMNS]),
);

/** Every inpatient's id, and some others: only their stays can settle who is in. */
export async function possibleInpatients(reads: Reads): Promise<string[]> {
  const rows = await reads.from(openStayRecords).select('id').where('mayBeIn', '=', true).execute();
  return rows.map(({ id }) => id);
}

/** Where each inpatient is now, by surviving id: all of them, or those among `patientIds`. */
export async function placementsOf(reads: Reads, patientIds?: readonly string[]): Promise<Map<string, Placement>> {
  const charts = await ChartReads.of(reads, patientIds ?? (await possibleInpatients(reads)));
  return new Map(
    [...(await readStays(charts))].flatMap(([id, stays]) => {
      const placement = placementAmong(stays);
      return placement && charts.survivorOf(id) === id ? [[id, placement]] : [];
    }),
  );
}

/** Banners by patient id. A merged record's id gives the survivor's banner, and unknown ids are left out. */
export async function bannersOf(reads: Reads, patientIds: readonly string[]): Promise<Map<string, PatientBanner>> {
  return patientIds.length === 0 ? new Map() : readBanners(await ChartReads.of(reads, patientIds), patientIds);
}

/** `bannersOf`, for a caller that reads other parts of the same charts too. */
export async function readBanners(
  charts: ChartReads,
  patientIds: readonly string[],
): Promise<Map<string, PatientBanner>> {
  const { reads } = charts;
  const survivors = unique(patientIds.map((id) => charts.survivorOf(id)));
  const [patients, stays, allergyRows, weights] = await Promise.all([
    reads.run(recordsWithIds, survivors),
    readStays(charts),
    allergyReports(charts).then((rows) => reads.open(rows)),
    readMeasurements(charts, 'weight'),
  ]);
  const allergies = charts.perPatient(allergyRows, (rows) =>
    allergiesFrom(rows.map((row) => ({ key: row.key, value: row.value, source: sourceOf(row) }))),
  );

  const banners = new Map(
    patients.map(({ id, state: { number, familyName, givenName, birthDate, birthYear, sex } }) => [
      id,
      {
        id,
        number,
        familyName,
        givenName,
        birthDate,
        ...(birthYear && !birthDate && { birthYear }),
        sex,
        placement: placementAmong(stays.get(id) ?? []),
        weightKg: weights.get(id)?.at(-1)?.value ?? null,
        allergies: allergies.get(id) ?? null,
      },
    ]),
  );
  return new Map(
    patientIds.flatMap((id) => {
      const banner = banners.get(charts.survivorOf(id));
      return banner ? [[id, banner]] : [];
    }),
  );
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
