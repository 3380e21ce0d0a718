import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { chooseEmail, markRead } from '#notifications/contract';
import { commandFor } from '#platform/http';
import { Inbox } from './inbox.js';

export class MarkRead extends commandFor(markRead) {}

@CommandHandler(MarkRead)
export class MarkReadHandler implements ICommandHandler<MarkRead> {
  constructor(private readonly inbox: Inbox) {}

  async execute({ input, context }: MarkRead) {
    await this.inbox.markRead(input.ids, context);
    return {};
  }
}

export class ChooseEmail extends commandFor(chooseEmail) {}

@CommandHandler(ChooseEmail)
export class ChooseEmailHandler implements ICommandHandler<ChooseEmail> {
  constructor(private readonly inbox: Inbox) {}

  async execute({ input, context }: ChooseEmail) {
    await this.inbox.choose({ ...input, accountId: context.actor.id });
    return {};
  }
}
