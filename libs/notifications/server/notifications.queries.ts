import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { keysOf, permits } from '#kernel';
import { TOPICS, getEmailChoices } from '#notifications/contract';
import { queryFor } from '#platform/http';
import { Inbox } from './inbox.js';

export class GetEmailChoices extends queryFor(getEmailChoices) {}

@QueryHandler(GetEmailChoices)
export class GetEmailChoicesHandler implements IQueryHandler<GetEmailChoices> {
  constructor(private readonly inbox: Inbox) {}

  async execute({ context: { actor } }: GetEmailChoices) {
    const muted = await this.inbox.muted(actor.id);
    const offered = keysOf(TOPICS).filter((topic) => permits(TOPICS[topic].access, actor.privileges));
    return {
      choices: offered.map((topic) => ({ topic, label: TOPICS[topic].label, byEmail: !muted.includes(topic) })),
    };
  }
}
