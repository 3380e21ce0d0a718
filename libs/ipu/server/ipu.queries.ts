import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { knowledgeOf } from '#formulary/server';
import { settingsOf } from '#health-services/server';
import { getIpu, ipuPresence, ipuQueue, listListingPrompts, myIpus, type IpuRow } from '#ipu/contract';
import { flagsOf, listingPrompts, periodsOf, withTrueFigures } from '#ipu/domain';
import { IPU_APPROVERS, daysBefore, flatRecord, id as anId, notFound, permits, type Instant } from '#kernel';
import { withBanners } from '#patients/server';
import { queryFor, type CallContext } from '#platform/http';
import { Serves, type ListScope, type LiveSource } from '#platform/live';
import { Presence } from '#platform/presence';
import { anyId, type Reads } from '#platform/projector';
import { ipuRecords } from '#projections/ipu';

const SHOWN_AFTER_END_DAYS = 30;

interface Only {
  readonly ids?: string[];
  readonly requestedBy?: string;
  readonly endsAfter?: Instant;
}

function ipusOf(reads: Reads, { ids, requestedBy, endsAfter }: Only) {
  let query = reads.from(ipuRecords);
  if (ids) query = query.where('id', '=', anyId(ids));
  if (requestedBy) query = query.where('requestedBy', '=', requestedBy);
  if (endsAfter) query = query.where((row) => row('endsAt', 'is', null).or('endsAt', '>', endsAfter));
  return query;
}

async function ipuRows(reads: Reads, only: Only): Promise<IpuRow[]> {
  const records = await ipusOf(reads, only).select(['id', 'version', 'state']).execute();
  // Few IPUs need the time zone, and this runs for every change to a list.
  const timeZone = records.some(({ state }) => state.unreckoned) ? (await settingsOf(reads)).timeZone : 'UTC';
  const ipus = await reads.open(
    records.map((row) => flatRecord({ ...row, state: withTrueFigures(row.state, timeZone) })),
  );
  return withBanners(
    reads,
    ipus.map((ipu) => ({ ...ipu, ...flagsOf(ipu), periods: periodsOf(ipu) })),
  );
}

const visibleTo = ({ actor }: CallContext, id: string): Only => ({
  ids: anId.safeParse(id).success ? [id] : [],
  requestedBy: permits(IPU_APPROVERS, actor.privileges) ? undefined : actor.id,
});

export async function requireVisible(id: string, context: CallContext): Promise<void> {
  await ipusOf(context.reads, visibleTo(context, id))
    .select('id')
    .executeTakeFirstOrThrow(() => notFound('IPU'));
}

export class GetIpu extends queryFor(getIpu) {}

@QueryHandler(GetIpu)
export class GetIpuHandler implements IQueryHandler<GetIpu> {
  async execute({ input, context }: GetIpu) {
    const [row] = await ipuRows(context.reads, visibleTo(context, input.id));
    if (!row) throw notFound('IPU');
    return row;
  }
}

export class GetListingPrompts extends queryFor(listListingPrompts) {}

@QueryHandler(GetListingPrompts)
export class GetListingPromptsHandler implements IQueryHandler<GetListingPrompts> {
  async execute({ context: { reads } }: GetListingPrompts) {
    const records = await reads
      .from(ipuRecords)
      .select('state')
      .where('approved', '=', true)
      .orderBy('ordinal')
      .execute();
    const approved = await reads.open(records.map(({ state: { drug, indication } }) => ({ drug, indication })));
    return { prompts: listingPrompts(approved, await knowledgeOf(reads)) };
  }
}

@Serves([ipuQueue, myIpus])
export class IpuLists implements LiveSource<IpuRow> {
  readonly changedBy = { ipu: 'streamIds', chart: 'banners' } as const;

  ownersOf(reads: Reads, ids: string[]) {
    return reads.from(ipuRecords).select(['id', 'requestedBy as userId']).where('id', '=', anyId(ids)).execute();
  }

  rows(_: unknown, { reads, userId, now }: ListScope, ids?: string[]): Promise<IpuRow[]> {
    return ipuRows(reads, { ids, requestedBy: userId, endsAfter: daysBefore(now, SHOWN_AFTER_END_DAYS) });
  }
}

export class IpuPresence extends queryFor(ipuPresence) {}

@QueryHandler(IpuPresence)
export class IpuPresenceHandler implements IQueryHandler<IpuPresence> {
  constructor(private readonly presence: Presence) {}

  async execute(query: IpuPresence) {
    await requireVisible(query.input.id, query.context);
    return this.presence.note(ipuPresence, query);
  }
}
