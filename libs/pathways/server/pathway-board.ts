import * as calls from '#pathways/contract';
import { standingOf } from '#pathways/domain';
import { Serves, type ListScope, type LiveSource } from '#platform/live';
import { anyOf } from '#platform/projector';
import { pathwayDraftRecords } from '#projections/pathways';
import { publicationsOf } from './versions.js';

@Serves([calls.pathwayBoard])
export class PathwayBoard implements LiveSource<calls.DraftRow> {
  readonly changedBy = { pathwayDraft: 'streamIds', publication: 'streamIds' } as const;

  async rows(_: unknown, { reads }: ListScope, ids?: string[]): Promise<calls.DraftRow[]> {
    const all = reads.from(pathwayDraftRecords).select(['id', 'version', 'state']);
    const drafts = await (ids ? all.where('id', '=', anyOf(ids)) : all).execute();
    const publications = await publicationsOf(reads, { ids });
    return drafts
      .filter(({ state }) => !state.deleted)
      .map(({ id, version, state }) => ({
        id,
        draftVersion: version,
        ...state,
        ...standingOf(publications.get(id), version),
      }));
  }
}
