import { CommandHandler, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { confirmWard, dataSources, listDataSources, type DataSource } from '#intake/contract';
import { wardCheckStream } from '#intake/domain';
import { daysBefore, groupBy } from '#kernel';
import { wardKey } from '#patients/domain';
import { lastHeardOf, placementsOf } from '#patients/server';
import { commandFor, queryFor } from '#platform/http';
import { Serves, type ListScope, type LiveSource } from '#platform/live';
import { Streams } from '#platform/streams';
import { importRecords, wardCheckRecords } from '#projections/intake';
import { FeedStore } from './feeds/feed-store.js';

const WARD_STALE_AFTER_MINUTES = 24 * 60;
const LOOK_BACK_DAYS = 60;

/** Not recomputed for each change to a chart, since that would be all day. The minute's tick brings those in. */
@Serves([dataSources])
export class DataSources implements LiveSource<DataSource> {
  readonly changedBy = { import: 'all', 'ward-check': 'all' } as const;

  constructor(private readonly store: FeedStore) {}

  async rows(_: unknown, { reads, now }: ListScope): Promise<DataSource[]> {
    const since = daysBefore(now, LOOK_BACK_DAYS);
    const placements = await placementsOf(reads);
    const lists = reads
      .from(importRecords)
      .select('state')
      .where('kind', '=', 'ward-list')
      .where('status', '=', 'applied');
    const [heard, uploads, checks, feeds] = await Promise.all([
      lastHeardOf(reads, [...placements.keys()]),
      lists.where('uploadedAt', '>', since).execute(),
      reads.from(wardCheckRecords).select('state').where('at', '>', since).execute(),
      this.store.feeds(reads.healthServiceId),
    ]);
    const isOlder = (at: string, minutes: number | null) =>
      minutes !== null && Date.parse(now) - Date.parse(at) > minutes * 60_000;

    const wards = [...groupBy(placements, ([, placement]) => wardKey(placement))].map(([key, patients]): DataSource => {
      const times = [
        ...patients.flatMap(([id]) => heard.get(id) ?? []),
        // An upload that changed nothing still confirms what is there.
        ...uploads.flatMap(({ state }) => (state.wardKeys.includes(key) ? [state.uploadedAt] : [])),
        ...checks.flatMap(({ state }) => (wardKey(state) === key ? [state.at] : [])),
      ];
      const at = times.sort().at(-1) ?? since;
      const { site = null, ward = '' } = patients[0]?.[1] ?? {};
      return {
        kind: 'ward',
        id: key,
        site,
        ward,
        patients: patients.length,
        at,
        isStale: isOlder(at, WARD_STALE_AFTER_MINUTES),
      };
    });
    return [
      ...wards,
      ...feeds.map((feed) => ({ ...feed, at: feed.lastAt, isStale: isOlder(feed.lastAt, feed.quietAfterMinutes) })),
    ];
  }
}

export class ListDataSources extends queryFor(listDataSources) {}
export class ConfirmWard extends commandFor(confirmWard) {}

@QueryHandler(ListDataSources)
export class ListDataSourcesHandler implements IQueryHandler<ListDataSources> {
  constructor(private readonly sources: DataSources) {}

  async execute({ context }: ListDataSources) {
    return { sources: await this.sources.rows(dataSources, context) };
  }
}

@CommandHandler(ConfirmWard)
export class ConfirmWardHandler implements ICommandHandler<ConfirmWard> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: ConfirmWard) {
    return this.streams.create(wardCheckStream, {}, context, () => [{ type: 'WardConfirmed' as const, data: input }]);
  }
}
