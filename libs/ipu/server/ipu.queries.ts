import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { IPU_APPROVERS, ipuQueue, myIpus, type getIpu, type IpuRow } from '#ipu/contract';
import { daysBefore, flatRecord, notFound, permits, type Instant } from '#kernel';
import { withBanners } from '#patients/server';
import { QueryFor } from '#platform/http';
import { Serves, type ListScope, type LiveSource } from '#platform/live';
import { anyOf, type Reads } from '#platform/projector';
import { ipuRecords } from '#projections/ipu';

const SHOWN_AFTER_END_DAYS = 30;

async function ipuRows(reads: Reads, only: { ids?: string[]; requestedBy?: string; endsAfter?: Instant }) {
  const { ids, requestedBy, endsAfter } = only;
  let query = reads.from(ipuRecords).select(['id', 'version', 'state']);
  if (ids) query = query.where('id', '=', anyOf(ids));
  if (requestedBy) query = query.where('requestedBy', '=', requestedBy);
  if (endsAfter) query = query.where((row) => row('endsAt', 'is', null).or('endsAt', '>', endsAfter));
  return withBanners(reads, await reads.open((await query.execute()).map(flatRecord)));
}

export class GetIpu extends QueryFor<typeof getIpu> {}

@QueryHandler(GetIpu)
export class GetIpuHandler implements IQueryHandler<GetIpu> {
  async execute({ input, context: { reads, actor } }: GetIpu) {
    const requestedBy = permits(IPU_APPROVERS, actor.privileges) ? undefined : actor.id;
    const [row] = await ipuRows(reads, { ids: [input.id], requestedBy });
    if (!row) throw notFound('IPU');
    return row;
  }
}

@Serves([ipuQueue, myIpus])
export class IpuLists implements LiveSource<IpuRow> {
  readonly changedBy = { ipu: 'streamIds', chart: 'all' } as const;

  rows(_: unknown, { reads, userId, now }: ListScope, ids?: string[]): Promise<IpuRow[]> {
    return ipuRows(reads, { ids, requestedBy: userId, endsAfter: daysBefore(now, SHOWN_AFTER_END_DAYS) });
  }
}
