import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { markChannelRead } from '#chat/contract';
import { Accounts } from '#identity/server';
import { commandFor } from '#platform/http';
import { admit } from './admit.js';
import { Bookmarks } from './bookmarks.js';
import { messagesIn } from './messages.js';

export class MarkChannelRead extends commandFor(markChannelRead) {}

@CommandHandler(MarkChannelRead)
export class MarkChannelReadHandler implements ICommandHandler<MarkChannelRead> {
  constructor(
    private readonly accounts: Accounts,
    private readonly bookmarks: Bookmarks,
  ) {}

  async execute({ input: { channel, order }, context }: MarkChannelRead) {
    await admit(this.accounts, context, channel);
    const { last } = await messagesIn(context.reads)
      .select(sql<number | null>`max(place)`.as('last'))
      .where('channel', '=', channel)
      .executeTakeFirstOrThrow();
    if (last) await this.bookmarks.move(context.actor.id, channel, Math.min(order, last));
    return {};
  }
}
