import { groupBy, type RowOf } from '#kernel';
import type { ChartOrder, PatientBanner, Placement } from '#patients/contract';
import { anyOf, type Reads } from '#platform/projector';
import {
  allergyFacts,
  measureFacts,
  orderEndFacts,
  orderFacts,
  patientRecords,
  placementFacts,
} from '#projections/patients';

interface Sourced {
  readonly sourceTime: string;
  readonly ordinal: number;
}

/** The later source time wins; at equal times, the later arrival. */
const isLater = (a: Sourced, b: Sourced) =>
  a.sourceTime === b.sourceTime ? a.ordinal > b.ordinal : a.sourceTime > b.sourceTime;

function latestBy<Row extends Sourced>(rows: Row[], keyOf: (row: Row) => string): Map<string, Row> {
  const latest = new Map<string, Row>();
  for (const row of rows) {
    const held = latest.get(keyOf(row));
    if (!held || isLater(row, held)) latest.set(keyOf(row), row);
  }
  return latest;
}

const byPatient = ({ patientId }: { patientId: string }) => patientId;
const byOrder = ({ patientId, orderKey }: { patientId: string; orderKey: string }) => patientId + orderKey;

/** Where each inpatient is now, by patient id: all of them, or those among `patientIds`. */
export async function placementsOf(reads: Reads, patientIds?: readonly string[]): Promise<Map<string, Placement>> {
  const latest = reads
    .from(placementFacts)
    .distinctOn('patientId')
    .select(['patientId', 'placement'])
    .$if(patientIds !== undefined, (query) => query.where('patientId', '=', anyOf(patientIds ?? [])))
    .orderBy('patientId')
    .orderBy('sourceTime', 'desc')
    .orderBy('ordinal', 'desc');
  const rows = await reads.over(latest).selectAll().where('placement', 'is not', null).execute();
  return new Map(rows.flatMap(({ patientId, placement }) => (placement ? [[patientId, placement]] : [])));
}

/** Banners by patient id. Unknown ids are left out. */
export async function bannersOf(reads: Reads, patientIds: readonly string[]): Promise<Map<string, PatientBanner>> {
  if (patientIds.length === 0) return new Map();
  const ids = anyOf(patientIds);
  const [patients, placements, allergyRows, weightRows] = await Promise.all([
    reads.from(patientRecords).select(['id', 'state']).where('id', '=', ids).execute(),
    placementsOf(reads, patientIds),
    reads.from(allergyFacts).selectAll().where('patientId', '=', ids).execute(),
    reads.from(measureFacts).selectAll().where('patientId', '=', ids).where('measure', '=', 'weightKg').execute(),
  ]);
  const allergies = latestBy(allergyRows, byPatient);
  const weights = latestBy(weightRows, byPatient);

  const banners = patients.map(({ id, state: { number, familyName, givenName, birthDate, sex } }) => ({
    ...{ id, number, familyName, givenName, birthDate, sex },
    placement: placements.get(id) ?? null,
    weightKg: weights.get(id)?.value ?? null,
    allergies: allergies.get(id)?.allergies ?? null,
  }));
  return new Map((await reads.open(banners)).map((banner) => [banner.id, banner]));
}

/** Pairs each item with its patient's banner. */
export async function withBanners<Item extends { patientId: string }>(reads: Reads, items: Item[]) {
  const banners = await bannersOf(reads, items.map(byPatient));
  return items.flatMap((item) => {
    const patient = banners.get(item.patientId);
    return patient ? [{ ...item, patient }] : [];
  });
}

/** Every order of each patient, ended ones too, oldest first. Indications are still sealed. */
export async function ordersOf(reads: Reads, patientIds: readonly string[]): Promise<Map<string, ChartOrder[]>> {
  const ids = anyOf(patientIds);
  const [reportRows, endRows] = await Promise.all([
    reads.from(orderFacts).selectAll().where('patientId', '=', ids).orderBy('ordinal').execute(),
    reads.from(orderEndFacts).selectAll().where('patientId', '=', ids).execute(),
  ]);
  const endings = latestBy(endRows, byOrder);

  function asOrder(report: RowOf<typeof orderFacts>): ChartOrder {
    const { orderKey, drugText, dose, unit, route, frequency, indication, prescriber, startAt, stopAt } = report;
    const ending = endings.get(byOrder(report));
    return {
      ...{ orderKey, drugText, dose, unit, route, frequency, indication, prescriber },
      start: startAt ? { at: startAt, hasTime: report.startHasTime } : null,
      stop: stopAt ? { at: stopAt, hasTime: report.stopHasTime } : null,
      endedAt: ending && isLater(ending, report) ? ending.at : null,
    };
  }

  const reports = groupBy(latestBy(reportRows, byOrder).values(), byPatient);
  return new Map([...reports].map(([patientId, rows]) => [patientId, rows.map(asOrder)]));
}
