import { z } from 'zod';
import { membersOf, messageStream } from '#chat/domain';
import { ANY_ADMIN, reaction, type Envelope } from '#kernel';
import { Notifier } from '#notifications/server';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { Streams } from '#platform/streams';
import { Bookmarks } from './bookmarks.js';
import { Mentions } from './mentions.js';

const tell = {
  name: 'tell-of-chat-message',
  data: z.object({ id: z.uuid(), news: z.enum(['mention', 'direct', 'report']) }),
};

const ifMentioning = ({ streamId: id, data }: Envelope & { data: { mentions: unknown[] } }) =>
  data.mentions.length > 0 ? [{ data: { id, news: 'mention' as const } }] : [];

export const chatNews = reaction({
  name: 'chat-news',
  job: tell,
  of: messageStream,
  on: {
    ChatMessagePosted(event) {
      const isDirect = membersOf(event.data.channel).length > 0;
      return [...ifMentioning(event), ...(isDirect ? [{ data: { id: event.streamId, news: 'direct' as const } }] : [])];
    },
    ChatMessageEdited: ifMentioning,
    ChatMessageReported: ({ streamId: id }) => [{ data: { id, news: 'report' as const } }],
  },
});

/** None of a message's words are repeated: notices leave by e-mail. */
@JobHandler(tell)
export class TellHandler implements HandlesJob<typeof tell> {
  constructor(
    private readonly streams: Streams,
    private readonly mentions: Mentions,
    private readonly notifier: Notifier,
    private readonly bookmarks: Bookmarks,
  ) {}

  async run({ id, news }: z.output<typeof tell.data>, context: JobContext): Promise<void> {
    const { channel, threadId, author, mentions, reports, gone, at } = (
      await this.streams.read(messageStream, id, context)
    ).state;
    if (news === 'report') {
      const notice = {
        topic: 'chatReports',
        title: 'A chat message has been reported.',
        link: '/ChatModeration',
      } as const;
      if (reports.length > 0) await this.notifier.notify(ANY_ADMIN, notice, context);
      return;
    }
    if (news === 'direct') {
      const readerId = membersOf(channel).find((each) => each !== author.id);
      if (gone || !readerId || mentions.some((each) => each.id === readerId)) return;
      // A run of unread messages brings one notice a day.
      const causationId = [channel, readerId, await this.bookmarks.placeOf(readerId, channel), at.slice(0, 10)].join();
      const notice = {
        topic: 'directMessages',
        title: `${author.name} sent you a direct message.`,
        link: `/CommunityChat?channel=${channel}`,
      } as const;
      return this.notifier.notify({ userIds: [readerId] }, notice, { ...context, causationId });
    }
    const link = `/CommunityChat?channel=${channel}&thread=${threadId ?? id}`;
    const notice = { topic: 'mentions', title: `${author.name} mentioned you in chat.`, link } as const;
    for (const account of await this.mentions.among(
      mentions.map((each) => each.id),
      channel,
      context,
    )) {
      // The message is the cause, so that an edit does not tell anyone again.
      const cause = { ...context, healthServiceId: account.healthServiceId, causationId: id };
      await this.notifier.notify({ userIds: [account.id], except: [author.id] }, notice, cause);
    }
  }
}
