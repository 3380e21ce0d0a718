import { Controller } from '@nestjs/common';
import { flatRecord, notFound } from '#kernel';
import { standingOf } from '#pathways/domain';
import { Publications, publicationsOf } from '#pathways/server';
import { Call, Incoming, type CallTo } from '#platform/http';
import { Presence } from '#platform/presence';
import { toolkitDraftRecords, toolkitVersionFacts } from '#projections/toolkits';
import * as calls from '#toolkits/contract';
import { Toolkits, parseToolkit } from './toolkits.js';

@Controller()
export class ToolkitsController {
  constructor(
    private readonly toolkits: Toolkits,
    private readonly publications: Publications,
    private readonly presence: Presence,
  ) {}

  @Call(calls.listToolkitDrafts)
  async drafts(@Incoming() { context: { reads } }: CallTo<typeof calls.listToolkitDrafts>) {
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

  @Call(calls.listPublishedToolkits)
  async published(@Incoming() { context: { reads } }: CallTo<typeof calls.listPublishedToolkits>) {
    const publications = await publicationsOf(reads, { subject: 'toolkit' });
    const versions = await reads.from(toolkitVersionFacts).selectAll().execute();
    const toolkits = versions
      .filter(({ toolkitId, number }) => publications.get(toolkitId)?.live === number)
      .map(({ toolkitId: id, number, publishedAt, edition }) => ({ id, number, publishedAt, ...edition }));
    return { toolkits: toolkits.sort((a, b) => a.title.localeCompare(b.title)) };
  }

  @Call(calls.startToolkit)
  start(@Incoming() { input, context }: CallTo<typeof calls.startToolkit>) {
    return this.toolkits.start(input, context);
  }

  @Call(calls.saveToolkit)
  save(@Incoming() { input: { id, ...content }, context }: CallTo<typeof calls.saveToolkit>) {
    return this.toolkits.save(id, content, context);
  }

  @Call(calls.deleteToolkit)
  delete(@Incoming() { input, context }: CallTo<typeof calls.deleteToolkit>) {
    return this.toolkits.setDeleted(input.id, input.deleted, context);
  }

  @Call(calls.submitToolkit)
  submit(@Incoming() { input, context }: CallTo<typeof calls.submitToolkit>) {
    return this.toolkits.submit(input, context);
  }

  @Call(calls.getToolkitUnderReview)
  async underReview(@Incoming() { input, context }: CallTo<typeof calls.getToolkitUnderReview>) {
    const { submitted, live } = await this.publications.editions('toolkit', input.id, context);
    if (!submitted) throw notFound('submission');
    return { submitted: parseToolkit(submitted), live: live ? parseToolkit(live) : null };
  }

  @Call(calls.publishToolkit)
  publish(@Incoming() { input, context }: CallTo<typeof calls.publishToolkit>) {
    return this.toolkits.publish(input, context);
  }

  @Call(calls.toolkitPresence)
  present(@Incoming() call: CallTo<typeof calls.toolkitPresence>) {
    return this.presence.note(calls.toolkitPresence, call);
  }
}
