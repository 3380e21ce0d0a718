import { buffer } from 'node:stream/consumers';
import { CommandHandler, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import * as calls from '#intake/contract';
import { Refusal } from '#kernel';
import { commandFor, fileCommandFor, queryFor } from '#platform/http';
import { FeedStore } from './feed-store.js';
import { Inbox } from './inbox.js';

export class PostHl7 extends fileCommandFor(calls.postHl7) {}
export class PostFhir extends fileCommandFor(calls.postFhir) {}
export class RetryMessage extends commandFor(calls.retryMessage) {}
export class ConfirmSamePerson extends commandFor(calls.confirmSamePerson) {}
export class DiscardMessage extends commandFor(calls.discardMessage) {}
export class WatchFeed extends commandFor(calls.watchFeed) {}
export class ListHeldMessages extends queryFor(calls.listHeldMessages) {}

@CommandHandler(PostHl7)
export class PostHl7Handler implements ICommandHandler<PostHl7> {
  constructor(private readonly inbox: Inbox) {}

  async execute({ file, context }: PostHl7) {
    const content = Buffer.from((await this.inbox.takeHl7(await buffer(file), () => context)).reply);
    return { name: 'ack.hl7', type: 'x-application/hl7-v2+er7', content };
  }
}

@CommandHandler(PostFhir)
export class PostFhirHandler implements ICommandHandler<PostFhir> {
  constructor(private readonly inbox: Inbox) {}

  async execute({ file, context }: PostFhir) {
    const receipt = await this.inbox.take('fhir', await buffer(file), context);
    if (receipt.accepted > 0 || receipt.problems.length === 0) return receipt;
    throw new Refusal(
      'MESSAGE_HELD',
      `${receipt.problems.slice(0, 5).join('. ')}. It waits in the queue at /DataSources.`,
    );
  }
}

@CommandHandler(RetryMessage)
export class RetryMessageHandler implements ICommandHandler<RetryMessage> {
  constructor(
    private readonly inbox: Inbox,
    private readonly store: FeedStore,
  ) {}

  async execute({ input: { id }, context }: RetryMessage) {
    const held = await this.store.open(id, context);
    return this.inbox.take(held.kind, held.content, context, held);
  }
}

@CommandHandler(ConfirmSamePerson)
export class ConfirmSamePersonHandler implements ICommandHandler<ConfirmSamePerson> {
  constructor(
    private readonly inbox: Inbox,
    private readonly store: FeedStore,
  ) {}

  async execute({ input: { id, patientId }, context }: ConfirmSamePerson) {
    const held = await this.store.open(id, context);
    return this.inbox.take(held.kind, held.content, context, { ...held, confirmedId: patientId });
  }
}

@CommandHandler(DiscardMessage)
export class DiscardMessageHandler implements ICommandHandler<DiscardMessage> {
  constructor(private readonly store: FeedStore) {}

  async execute({ input: { id }, context }: DiscardMessage) {
    await this.store.release((await this.store.open(id, context)).content, context);
    return {};
  }
}

@CommandHandler(WatchFeed)
export class WatchFeedHandler implements ICommandHandler<WatchFeed> {
  constructor(private readonly store: FeedStore) {}

  async execute({ input: { id, quietAfterMinutes }, context }: WatchFeed) {
    await this.store.watch(id, quietAfterMinutes, context);
    return {};
  }
}

@QueryHandler(ListHeldMessages)
export class ListHeldMessagesHandler implements IQueryHandler<ListHeldMessages> {
  constructor(private readonly store: FeedStore) {}

  execute({ context }: ListHeldMessages) {
    return this.store.held(context);
  }
}
