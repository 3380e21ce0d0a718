import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { flatRecord, notFound } from '#kernel';
import { standingOf } from '#pathways/domain';
import { Publications, publicationsOf } from '#pathways/server';
import { queryFor } from '#platform/http';
import { Presence } from '#platform/presence';
import { toolkitDraftRecords, toolkitVersionFacts } from '#projections/toolkits';
import * as calls from '#toolkits/contract';
import { parseToolkit } from './toolkits.js';

export class ListToolkitDrafts extends queryFor(calls.listToolkitDrafts) {}

@QueryHandler(ListToolkitDrafts)
export class ListToolkitDraftsHandler implements IQueryHandler<ListToolkitDrafts> {
  async execute({ context: { reads } }: ListToolkitDrafts) {
    const drafts = await reads.from(toolkitDraftRecords).select(['id', 'version', 'state']).execute();
    const publications = await publicationsOf(reads, { subject: 'toolkit' });
    const toolkits = drafts
      .filter(({ state }) => !state.deleted)
      .map((draft) => ({
        ...flatRecord(draft),
        ...standingOf(publications.get(draft.id), draft.version),
      }));
    return { toolkits: toolkits.sort((a, b) => a.content.title.localeCompare(b.content.title)) };
  }
}

export class ListPublishedToolkits extends queryFor(calls.listPublishedToolkits) {}

@QueryHandler(ListPublishedToolkits)
export class ListPublishedToolkitsHandler implements IQueryHandler<ListPublishedToolkits> {
  async execute({ context: { reads } }: ListPublishedToolkits) {
    const publications = await publicationsOf(reads, { subject: 'toolkit' });
    const versions = await reads.from(toolkitVersionFacts).selectAll().execute();
    const toolkits = versions
      .filter(({ toolkitId, number }) => publications.get(toolkitId)?.live === number)
      .map(({ toolkitId: id, number, publishedAt, edition }) => ({ id, number, publishedAt, ...edition }));
    return { toolkits: toolkits.sort((a, b) => a.title.localeCompare(b.title)) };
  }
}

export class GetToolkitUnderReview extends queryFor(calls.getToolkitUnderReview) {}

@QueryHandler(GetToolkitUnderReview)
export class GetToolkitUnderReviewHandler implements IQueryHandler<GetToolkitUnderReview> {
  constructor(private readonly publications: Publications) {}

  async execute({ input, context }: GetToolkitUnderReview) {
    const { submitted, live } = await this.publications.editions('toolkit', input.id, context);
    if (!submitted) throw notFound('submission');
    return { submitted: parseToolkit(submitted), live: live ? parseToolkit(live) : null };
  }
}

export class ToolkitPresence extends queryFor(calls.toolkitPresence) {}

@QueryHandler(ToolkitPresence)
export class ToolkitPresenceHandler implements IQueryHandler<ToolkitPresence> {
  constructor(private readonly presence: Presence) {}

  execute(query: ToolkitPresence) {
    return this.presence.note(calls.toolkitPresence, query);
  }
}
