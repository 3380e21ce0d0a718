import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { flatRecord } from '#kernel';
import { formatName } from '#patients/domain';
import { ChartReads, bannersOf, identitiesOf } from '#patients/server';
import { AccessRecord } from '#platform/access-record';
import { queryFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { disposalRecords } from '#projections/upkeep';
import { listDisposals } from '#upkeep/contract';
import { Disposals, retentionOf } from './disposals.js';

export class ListDisposals extends queryFor(listDisposals) {}

@QueryHandler(ListDisposals)
export class ListDisposalsHandler implements IQueryHandler<ListDisposals> {
  constructor(
    private readonly disposals: Disposals,
    private readonly streams: Streams,
    private readonly accessRecord: AccessRecord,
  ) {}

  async execute(query: ListDisposals) {
    const context = await this.disposals.contextOf(query);
    const { reads, healthServiceId, actor } = context;
    const rows = await reads
      .from(disposalRecords)
      .select(['id', 'version', 'state'])
      .orderBy('ordinal', 'desc')
      .limit(1000)
      .execute();
    const open = rows.map(flatRecord).filter((each) => each.hold ?? each.request);
    const ids = open.map(({ id }) => id);
    const banners = await bannersOf(reads, ids);
    const charts = await ChartReads.of(reads, ids);
    // In the record of the service whose patients they are, which may not be the caller's.
    await this.accessRecord.note(healthServiceId, [actor.id], {
      kind: 'view',
      viewed: listDisposals.path,
      description: listDisposals.summary,
      patientIds: ids,
    });
    const disposals = open.map(async (each) => {
      const banner = banners.get(each.id);
      const mergedIds = charts.idsOf(each.id).slice(1);
      const merged = mergedIds.length > 0 ? await identitiesOf(reads, mergedIds) : [];
      return {
        ...each,
        patient: [banner && formatName(banner), banner?.number].filter(Boolean).join(' '),
        birthDate: banner?.birthDate ?? null,
        mergedNumbers: merged.map(({ number }) => number),
      };
    });
    return { ...(await retentionOf(this.streams, context)), disposals: await Promise.all(disposals) };
  }
}
