import { Injectable } from '@nestjs/common';
import { knowledgeOf } from '#formulary/server';
import type { Context, Day } from '#kernel';
import { itemOf } from '#media/contract';
import { MediaLibrary } from '#media/server';
import { requireDeletable, requireUndeleted } from '#pathways/domain';
import { Publications, publishedPathwaysOf, refuseFaults, requireSeen } from '#pathways/server';
import type { CallContext } from '#platform/http';
import { Streams } from '#platform/streams';
import { toolkitDraftRecords } from '#projections/toolkits';
import type { ToolkitContent, ToolkitEdition, ToolkitEvent } from '#toolkits/contract';
import { documentIdsIn, revise, toolkitFaults, toolkitStream } from '#toolkits/domain';

export const parseToolkit = (json: string) => JSON.parse(json) as ToolkitEdition;

@Injectable()
export class Toolkits {
  constructor(
    private readonly streams: Streams,
    private readonly library: MediaLibrary,
    private readonly publications: Publications,
  ) {
    publications.askAboutDeletions(async (reads) => {
      const drafts = await reads.from(toolkitDraftRecords).select(['id', 'state']).execute();
      return drafts.filter(({ state }) => state.deleted).map(({ id }) => id);
    });
  }

  async start(data: ToolkitContent, context: Context) {
    const outcome = await this.streams.create(toolkitStream, {}, context, () => [
      { type: 'ToolkitStarted' as const, data },
    ]);
    await this.track(outcome.id, [], outcome.state.content, context);
    return outcome;
  }

  async save(id: string, content: ToolkitContent, context: Context) {
    let before: string[] = [];
    const outcome = await this.streams.execute(toolkitStream, id, context, (draft) => {
      before = documentIdsIn(draft.content);
      return revise(draft, content);
    });
    await this.track(id, before, outcome.state.content, context);
    return outcome;
  }

  async setDeleted(id: string, deleted: boolean, context: Context) {
    if (deleted) requireDeletable((await this.publications.editions('toolkit', id, context)).state);
    const outcome = await this.streams.execute(toolkitStream, id, context, (draft): ToolkitEvent[] =>
      Boolean(draft.deleted) === deleted ? [] : [{ type: deleted ? 'ToolkitDeleted' : 'ToolkitRestored', data: {} }],
    );
    const { content } = outcome.state;
    await this.track(id, documentIdsIn(content), { ...content, ...(deleted && { items: [] }) }, context);
    return outcome;
  }

  async submit({ id, draftVersion, note }: { id: string; draftVersion: number; note: string }, context: CallContext) {
    const { state, version } = await this.streams.read(toolkitStream, id, context);
    requireUndeleted(state);
    requireSeen(version, draftVersion);
    const { content, editors } = state;
    const editionJson = JSON.stringify({ ...content, media: await this.check(content, context) });
    const submission = { subject: 'toolkit' as const, title: content.title, draftVersion, note, editors, editionJson };
    return this.publications.submit(id, submission, context);
  }

  publish(input: { id: string; reviewDue: Day }, context: CallContext) {
    return this.publications.publish('toolkit', input, context, (json) => this.check(parseToolkit(json), context));
  }

  /** Gives the toolkit's documents, if nothing is amiss. */
  private async check(content: ToolkitContent, context: CallContext) {
    const found = await this.library.find(documentIdsIn(content), context);
    const media = found.filter(({ kind }) => kind === 'pdf').map(itemOf);
    const [pathways, knowledge] = [await publishedPathwaysOf(context.reads), await knowledgeOf(context.reads)];
    refuseFaults(toolkitFaults(content, { pathways, media }, (name) => knowledge.nameOf(name) !== undefined));
    return media;
  }

  private track(resourceId: string, before: string[], content: ToolkitContent, context: Context) {
    const user = { resourceId, resourceType: 'toolkit', title: content.title };
    return this.library.track(user, before, documentIdsIn(content), context);
  }
}
