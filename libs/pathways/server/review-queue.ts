import * as calls from '#pathways/contract';
import { standingOf } from '#pathways/domain';
import { Serves, type ListScope, type LiveSource } from '#platform/live';
import { Publications } from './publications.js';
import { publicationsOf } from './versions.js';

@Serves([calls.reviewQueue])
export class ReviewQueue implements LiveSource<calls.ReviewRow> {
  readonly changedBy = { publication: 'streamIds', pathwayDraft: 'streamIds', toolkit: 'streamIds' } as const;

  constructor(private readonly publications: Publications) {}

  async rows(_: unknown, { reads, now }: ListScope, ids?: string[]): Promise<calls.ReviewRow[]> {
    const deleted = await this.publications.deletedDrafts(reads);
    const kept = [...(await publicationsOf(reads, { ids }))].filter(([id]) => !deleted.has(id));
    return kept.map(([id, publication]) => ({
      id,
      subject: publication.subject,
      title: publication.submission?.title ?? publication.title,
      changedAt: publication.entries.at(-1)?.at ?? now,
      ...standingOf(publication),
    }));
  }
}
