import { lastArrival, recentImports, type Arrival, type ImportSummary } from '#intake/contract';
import { Serves, type ListScope, type LiveSource } from '#platform/live';
import { importRecords } from '#projections/intake';
import { orderFacts } from '#projections/patients';

@Serves([recentImports])
export class RecentImports implements LiveSource<ImportSummary> {
  readonly changedBy = { import: 'all' } as const;

  async rows(_: unknown, { reads }: ListScope): Promise<ImportSummary[]> {
    const latest = reads.from(importRecords).select(['id', 'state']).orderBy('uploadedAt', 'desc').limit(20);
    return (await latest.execute()).map(({ id, state }) => ({ id, ...state }));
  }
}

@Serves([lastArrival])
export class LastArrival implements LiveSource<Arrival> {
  readonly changedBy = { import: 'all', chart: 'all' } as const;

  async rows(_: unknown, { reads }: ListScope): Promise<Arrival[]> {
    // An upload that changed nothing still confirms what is there.
    const uploads = reads.from(importRecords).select('uploadedAt as at').where('status', '=', 'applied');
    const orders = reads.from(orderFacts).select('sourceTime as at');
    const latest = await Promise.all([
      uploads.orderBy('at', 'desc').limit(1).executeTakeFirst(),
      orders.orderBy('at', 'desc').limit(1).executeTakeFirst(),
    ]);
    const times = latest.flatMap((row) => row?.at ?? []).sort();
    return times.slice(-1).map((at) => ({ id: 'latest', at }));
  }
}
