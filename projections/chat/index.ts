import type { ChatMessage, MessageEvent } from '#chat/contract';
import { audienceOf, membersOf, messageStream } from '#chat/domain';
import { records, type Counted, type Happened } from '#kernel';

type Placed = ChatMessage & { readonly order: number };

const apply = (before: Placed | undefined, event: Happened<MessageEvent>): Placed => ({
  ...messageStream.apply(before, event),
  order: before?.order ?? (event as Counted).ordinal,
});

/** It keeps no versions, so that a deleted message's words are in no table. */
export const messageRecords = records({
  name: 'chat_messages',
  version: 1,
  of: { events: messageStream.events, apply },
  columns: ({ channel, threadId, order, author, reports, gone }) => ({
    channel,
    threadId,
    place: order,
    authorId: author.id,
    audience: audienceOf(channel),
    members: membersOf(channel),
    shared: audienceOf(channel) === 'community',
    isReported: reports.length > 0,
    isGone: gone !== null,
  }),
});
