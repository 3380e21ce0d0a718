import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { flatRecord, notFound } from '#kernel';
import * as calls from '#pathways/contract';
import { doseFindings, dosesToCheck, publicationStream } from '#pathways/domain';
import { queryFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { checkDoses } from './dose-check.js';
import { Drafts, parseEdition } from './drafts.js';
import { Publications } from './publications.js';

export class GetPublication extends queryFor(calls.getPublication) {}

@QueryHandler(GetPublication)
export class GetPublicationHandler implements IQueryHandler<GetPublication> {
  constructor(private readonly streams: Streams) {}

  async execute({ input, context }: GetPublication) {
    return flatRecord(await this.streams.read(publicationStream, input.id, context));
  }
}

export class GetPathwayUnderReview extends queryFor(calls.getPathwayUnderReview) {}

@QueryHandler(GetPathwayUnderReview)
export class GetPathwayUnderReviewHandler implements IQueryHandler<GetPathwayUnderReview> {
  constructor(
    private readonly drafts: Drafts,
    private readonly publications: Publications,
  ) {}

  async execute({ input, context }: GetPathwayUnderReview) {
    const { submitted, live } = await this.publications.editions('pathway', input.id, context);
    if (!submitted) throw notFound('submission');
    const edition = parseEdition(submitted);
    const doubts = await checkDoses(dosesToCheck(edition), context);
    const findings = [...(await this.drafts.findings(edition, context)), ...doseFindings(edition.pages, doubts)];
    return { submitted: edition, live: live ? parseEdition(live) : null, findings };
  }
}
