import { digestOf, latestTimeIn, leavers, seemsOld, wardChanges, withMergesKnown, type WardList } from '#intake/domain';
import { numberKey } from '#patients/domain';
import { ChartReads, placementsOf, readOrders, readStays, type Charts } from '#patients/server';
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
  return { named, recordOf, namedIds: new Set([...ids.values()].map((id) => named.survivorOf(id))) };
}

export const entriesOf = async (charts: Charts, reads: Reads, list: WardList) =>
  withMergesKnown(list.entries, (await recordsIn(charts, reads, list)).recordOf);

/** Who is on a ward now, and the surviving ids of those whom a list names. */
export async function whoIsIn(charts: Charts, reads: Reads, list: WardList) {
  const [records, inpatients] = await Promise.all([recordsIn(charts, reads, list), placementsOf(reads)]);
  return { ...records, inpatients };
}

/** What a list would do to its wards. */
export async function wardsOf(charts: Charts, list: WardList, { reads, now }: CallContext) {
  const { named, recordOf, inpatients, namedIds } = await whoIsIn(charts, reads, list);
  const own = { wardKeys: [...list.coveredWards], latestTime: latestTimeIn(list, now), digest: digestOf(list) };
  const [uploads, orders, stays] = await Promise.all([
    reads
      .from(importRecords)
      .select('state')
      .where('kind', '=', 'ward-list')
      .where('status', '=', 'applied')
      .orderBy('uploadedAt', 'desc')
      .limit(LISTS_COMPARED)
      .execute(),
    readOrders(named),
    readStays(named),
  ]);
  const known = {
    earlierLists: uploads.map(({ state }) => state),
    leaving: leavers(list, inpatients, namedIds).map(([, placement]) => placement),
    chartOf(number: string) {
      const id = recordOf(number)?.id ?? '';
      return { orders: orders.get(id) ?? [], stays: stays.get(id) ?? [] };
    },
  };
  return { ...own, wards: wardChanges(list, inpatients, namedIds), seemsOld: seemsOld(list.entries, own, known) };
}
