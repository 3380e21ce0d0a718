import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { notFound } from '#kernel';
import { postNotice, withdrawNotice } from '#pathways/contract';
import { noticesStream } from '#pathways/domain';
import { commandFor } from '#platform/http';
import { Streams, newId } from '#platform/streams';
import { NOTICES } from './notices.js';

export class PostNotice extends commandFor(postNotice) {}

@CommandHandler(PostNotice)
export class PostNoticeHandler implements ICommandHandler<PostNotice> {
  constructor(private readonly streams: Streams) {}

  async execute({ input, context }: PostNotice) {
    const id = newId(context, noticesStream);
    return {
      ...(await NOTICES.change(this.streams, context, () => [{ type: 'NoticePosted', data: { id, ...input } }])),
      id,
    };
  }
}

export class WithdrawNotice extends commandFor(withdrawNotice) {}

@CommandHandler(WithdrawNotice)
export class WithdrawNoticeHandler implements ICommandHandler<WithdrawNotice> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: WithdrawNotice) {
    return NOTICES.change(this.streams, context, (notices) => {
      if (!notices.some(({ id }) => id === input.id)) throw notFound('notice');
      return [{ type: 'NoticeWithdrawn', data: input }];
    });
  }
}
