import type { DrugClass } from '#formulary/contract';
import { daysBefore, flatRecord, keysOf, notFound, type LiveList } from '#kernel';
import { withBanners } from '#patients/server';
import { Serves, type ListScope, type LiveSource } from '#platform/live';
import { anyOf, type Reads } from '#platform/projector';
import { interventionRecords } from '#projections/stewardship';
import { interventionLists, type InterventionRow } from '#stewardship/contract';

const SHOWN_AFTER_OUTCOME_DAYS = 7;

export const interventionsOf = (reads: Reads, drugClass: DrugClass) =>
  reads
    .from(interventionRecords)
    .select(['id', 'version', 'state'])
    .where('drugClass', '=', drugClass)
    .orderBy('recordedAt', 'desc')
    .orderBy('id');

@Serves(Object.values(interventionLists))
export class InterventionLists implements LiveSource<InterventionRow> {
  readonly changedBy = { intervention: 'streamIds', chart: 'all' } as const;

  async rows(list: LiveList, { reads, now }: ListScope, ids?: string[]): Promise<InterventionRow[]> {
    const drugClass = keysOf(interventionLists).find((candidate) => interventionLists[candidate] === list);
    if (!drugClass) throw notFound('list');
    const recently = daysBefore(now, SHOWN_AFTER_OUTCOME_DAYS);
    let query = interventionsOf(reads, drugClass).where((row) =>
      row('concludedAt', 'is', null).or('concludedAt', '>', recently),
    );
    if (ids) query = query.where('id', '=', anyOf(ids));
    return withBanners(reads, await reads.open((await query.execute()).map(flatRecord)));
  }
}
