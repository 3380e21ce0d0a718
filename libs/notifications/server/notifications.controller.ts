import { Controller } from '@nestjs/common';
import { keysOf, permits } from '#kernel';
import { TOPICS, chooseEmail, getEmailChoices, markRead } from '#notifications/contract';
import { Call, Incoming, type CallTo } from '#platform/http';
import { Inbox } from './inbox.js';

@Controller()
export class NotificationsController {
  constructor(private readonly inbox: Inbox) {}

  @Call(markRead)
  async markRead(@Incoming() { input, context }: CallTo<typeof markRead>) {
    await this.inbox.markRead(input.ids, context);
    return {};
  }

  @Call(getEmailChoices)
  async choices(@Incoming() { context: { actor } }: CallTo<typeof getEmailChoices>) {
    const muted = await this.inbox.muted(actor.id);
    const offered = keysOf(TOPICS).filter((topic) => permits(TOPICS[topic].access, actor.privileges));
    return {
      choices: offered.map((topic) => ({ topic, label: TOPICS[topic].label, byEmail: !muted.includes(topic) })),
    };
  }

  @Call(chooseEmail)
  async choose(@Incoming() { input, context }: CallTo<typeof chooseEmail>) {
    await this.inbox.choose({ ...input, accountId: context.actor.id });
    return {};
  }
}
