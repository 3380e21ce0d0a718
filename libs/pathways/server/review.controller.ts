import { Controller } from '@nestjs/common';
import { flatRecord, notFound } from '#kernel';
import * as calls from '#pathways/contract';
import {
  doseFindings,
  dosesToCheck,
  approve,
  publicationStream,
  reconfirm,
  retire,
  rollBack,
  sendBack,
  standingOf,
} from '#pathways/domain';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { Serves, type ListScope, type LiveSource } from '#platform/live';
import { Streams } from '#platform/streams';
import { checkDoses } from './dose-check.js';
import { Drafts, parseEdition } from './drafts.js';
import { ChangePublication, Publications } from './publications.js';
import { publicationsOf } from './versions.js';

@Controller()
export class ReviewController {
  constructor(
    private readonly bus: Buses,
    private readonly streams: Streams,
    private readonly drafts: Drafts,
    private readonly publications: Publications,
  ) {}

  @Call(calls.getPublication)
  async get(@Incoming() { input, context }: CallTo<typeof calls.getPublication>) {
    return flatRecord(await this.streams.read(publicationStream, input.id, context));
  }

  @Call(calls.getPathwayUnderReview)
  async underReview(@Incoming() { input, context }: CallTo<typeof calls.getPathwayUnderReview>) {
    const { submitted, live } = await this.publications.editions('pathway', input.id, context);
    if (!submitted) throw notFound('submission');
    const edition = parseEdition(submitted);
    const doubts = await checkDoses(dosesToCheck(edition), context);
    const findings = [...(await this.drafts.findings(edition, context)), ...doseFindings(edition.pages, doubts)];
    return { submitted: edition, live: live ? parseEdition(live) : null, findings };
  }

  @Call(calls.submitPathway)
  submit(@Incoming() { input, context }: CallTo<typeof calls.submitPathway>) {
    return this.drafts.submit(input, context);
  }

  @Call(calls.publishPathway)
  publish(@Incoming() { input, context }: CallTo<typeof calls.publishPathway>) {
    return this.drafts.publish(input, context);
  }

  @Call(calls.commentOnContent)
  comment(@Incoming() { input: { id, text, pageId }, context }: CallTo<typeof calls.commentOnContent>) {
    const data = { text, pageId: pageId === '' ? null : (pageId ?? null) };
    return this.change(id, context, () => [{ type: 'ContentCommentedOn', data }]);
  }

  @Call(calls.approveContent)
  approve(@Incoming() { input, context }: CallTo<typeof calls.approveContent>) {
    return this.change(input.id, context, approve);
  }

  @Call(calls.sendContentBack)
  sendBack(@Incoming() { input, context }: CallTo<typeof calls.sendContentBack>) {
    return this.change(input.id, context, (publication) => sendBack(publication, input.reason));
  }

  @Call(calls.rollContentBack)
  rollBack(@Incoming() { input, context }: CallTo<typeof calls.rollContentBack>) {
    return this.change(input.id, context, (publication) => rollBack(publication, input.number, input.reason));
  }

  @Call(calls.retireContent)
  retire(@Incoming() { input, context }: CallTo<typeof calls.retireContent>) {
    return this.change(input.id, context, (publication) => retire(publication, input.reason));
  }

  @Call(calls.reconfirmContent)
  reconfirm(@Incoming() { input, context }: CallTo<typeof calls.reconfirmContent>) {
    return this.change(input.id, context, (publication, by) => reconfirm(publication, by, input.reviewDue));
  }

  private change(...change: ConstructorParameters<typeof ChangePublication>) {
    return this.bus.commands.execute(new ChangePublication(...change));
  }
}

@Serves([calls.reviewQueue])
export class ReviewQueue implements LiveSource<calls.ReviewRow> {
  readonly changedBy = { publication: 'streamIds', pathwayDraft: 'streamIds', toolkit: 'streamIds' } as const;

  constructor(private readonly publications: Publications) {}

  async rows(_: unknown, { reads, now }: ListScope, ids?: string[]): Promise<calls.ReviewRow[]> {
    const deleted = await this.publications.deletedDrafts(reads);
    const kept = [...(await publicationsOf(reads, { ids }))].filter(([id]) => !deleted.has(id));
    return kept.map(([id, publication]) => ({
      ...{ id, subject: publication.subject, title: publication.submission?.title ?? publication.title },
      changedAt: publication.entries.at(-1)?.at ?? now,
      ...standingOf(publication),
    }));
  }
}
