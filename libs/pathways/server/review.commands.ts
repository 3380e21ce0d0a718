import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import * as calls from '#pathways/contract';
import { approve, reconfirm, retire, rollBack, sendBack } from '#pathways/domain';
import { commandFor } from '#platform/http';
import { Drafts } from './drafts.js';
import { Publications } from './publications.js';

export class SubmitPathway extends commandFor(calls.submitPathway) {}

@CommandHandler(SubmitPathway)
export class SubmitPathwayHandler implements ICommandHandler<SubmitPathway> {
  constructor(private readonly drafts: Drafts) {}

  execute({ input, context }: SubmitPathway) {
    return this.drafts.submit(input, context);
  }
}

export class PublishPathway extends commandFor(calls.publishPathway) {}

@CommandHandler(PublishPathway)
export class PublishPathwayHandler implements ICommandHandler<PublishPathway> {
  constructor(private readonly drafts: Drafts) {}

  execute({ input, context }: PublishPathway) {
    return this.drafts.publish(input, context);
  }
}

export class CommentOnContent extends commandFor(calls.commentOnContent) {}

@CommandHandler(CommentOnContent)
export class CommentOnContentHandler implements ICommandHandler<CommentOnContent> {
  constructor(private readonly publications: Publications) {}

  execute({ input: { id, text, pageId }, context }: CommentOnContent) {
    const data = { text, pageId: pageId === '' ? null : (pageId ?? null) };
    return this.publications.review(id, context, () => [{ type: 'ContentCommentedOn', data }]);
  }
}

export class ApproveContent extends commandFor(calls.approveContent) {}

@CommandHandler(ApproveContent)
export class ApproveContentHandler implements ICommandHandler<ApproveContent> {
  constructor(private readonly publications: Publications) {}

  execute({ input, context }: ApproveContent) {
    return this.publications.review(input.id, context, approve);
  }
}

export class SendContentBack extends commandFor(calls.sendContentBack) {}

@CommandHandler(SendContentBack)
export class SendContentBackHandler implements ICommandHandler<SendContentBack> {
  constructor(private readonly publications: Publications) {}

  execute({ input, context }: SendContentBack) {
    return this.publications.review(input.id, context, (publication) => sendBack(publication, input.reason));
  }
}

export class RollContentBack extends commandFor(calls.rollContentBack) {}

@CommandHandler(RollContentBack)
export class RollContentBackHandler implements ICommandHandler<RollContentBack> {
  constructor(private readonly publications: Publications) {}

  execute({ input, context }: RollContentBack) {
    return this.publications.review(input.id, context, (publication) =>
      rollBack(publication, input.number, input.reason),
    );
  }
}

export class RetireContent extends commandFor(calls.retireContent) {}

@CommandHandler(RetireContent)
export class RetireContentHandler implements ICommandHandler<RetireContent> {
  constructor(private readonly publications: Publications) {}

  execute({ input, context }: RetireContent) {
    return this.publications.review(input.id, context, (publication) => retire(publication, input.reason));
  }
}

export class ReconfirmContent extends commandFor(calls.reconfirmContent) {}

@CommandHandler(ReconfirmContent)
export class ReconfirmContentHandler implements ICommandHandler<ReconfirmContent> {
  constructor(private readonly publications: Publications) {}

  execute({ input, context }: ReconfirmContent) {
    return this.publications.review(input.id, context, (publication, by) =>
      reconfirm(publication, by, input.reviewDue),
    );
  }
}
