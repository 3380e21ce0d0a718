import { digestOf, latestTimeIn, leavers, seemsOld, wardChanges, withMergesKnown, type WardList } from '#intake/domain';
import type { ChartOrder, Stay } from '#patients/contract';
import { numberKey } from '#patients/domain';
import { ChartReads, placementsOf, readOrders, readStays, type Charts } from '#patients/server';
import { isolatingFaults } from '#platform/database';
import type { CallContext } from '#platform/http';
import type { Reads } from '#platform/projector';
import { importRecords } from '#projections/intake';

const LISTS_COMPARED = 100;

async function recordsIn(charts: Charts, reads: Reads, list: WardList) {
  const ids = await charts.idsOf(reads.healthServiceId, list.numbers);
  const named = await ChartReads.of(reads, [...ids.values()]);
  function recordOf(number: string) {
    const id = ids.get(numberKey(number));
    return id === undefined ? undefined : { id, survivorId: named.survivorOf(id) };
  }
  return { recordOf, namedIds: new Set([...ids.values()].map((id) => named.survivorOf(id))) };
}

export const entriesOf = async (charts: Charts, reads: Reads, list: WardList) =>
  withMergesKnown(list.entries, (await recordsIn(charts, reads, list)).recordOf);

/** Who is on a ward now, and the surviving ids of those whom a list names. */
export async function whoIsIn(charts: Charts, reads: Reads, list: WardList) {
  const [records, inpatients] = await Promise.all([recordsIn(charts, reads, list), placementsOf(reads)]);
  return { ...records, inpatients };
}

/** Without any chart that cannot be read, which must not keep the rest of a list out. */
async function ordersAndStaysOf(reads: Reads, patientIds: string[]) {
  const held = new Map<string, { orders: ChartOrder[]; stays: Stay[] }>();
  await isolatingFaults(patientIds, async (ids) => {
    const charts = await ChartReads.of(reads, ids);
    const [orders, stays] = await Promise.all([readOrders(charts), readStays(charts)]);
    for (const id of ids) held.set(id, { orders: orders.get(id) ?? [], stays: stays.get(id) ?? [] });
  });
  return held;
}

/** What a list would do to its wards. */
export async function wardsOf(charts: Charts, list: WardList, { reads, now }: CallContext) {
  const { recordOf, inpatients, namedIds } = await whoIsIn(charts, reads, list);
  const own = { wardKeys: [...list.coveredWards], latestTime: latestTimeIn(list, now), digest: digestOf(list) };
  const [uploads, held] = await Promise.all([
    reads
      .from(importRecords)
      .select('state')
      .where('kind', '=', 'ward-list')
      .where('status', '=', 'applied')
      .orderBy('uploadedAt', 'desc')
      .limit(LISTS_COMPARED)
      .execute(),
    ordersAndStaysOf(reads, [...namedIds]),
  ]);
  const known = {
    earlierLists: uploads.map(({ state }) => state),
    leaving: leavers(list, inpatients, namedIds).map(([, placement]) => placement),
    chartOf: (number: string) => held.get(recordOf(number)?.survivorId ?? '') ?? { orders: [], stays: [] },
  };
  return { ...own, wards: wardChanges(list, inpatients, namedIds), seemsOld: seemsOld(list.entries, own, known) };
}
