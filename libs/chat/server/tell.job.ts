import { z } from 'zod';
import { messageStream } from '#chat/domain';
import { ANY_ADMIN, reaction, type Envelope } from '#kernel';
import { Notifier } from '#notifications/server';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { Streams } from '#platform/streams';
import { Mentions } from './mentions.js';

const tell = { name: 'tell-of-chat-message', data: z.object({ id: z.uuid(), news: z.enum(['mention', 'report']) }) };

const ifMentioning = ({ streamId: id, data }: Envelope & { data: { mentions: unknown[] } }) =>
  data.mentions.length > 0 ? [{ data: { id, news: 'mention' as const } }] : [];

export const chatNews = reaction({
  name: 'chat-news',
  job: tell,
  of: messageStream,
  on: {
    ChatMessagePosted: ifMentioning,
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
  ) {}

  async run({ id, news }: z.output<typeof tell.data>, context: JobContext): Promise<void> {
    const { channel, threadId, author, mentions, reports } = (await this.streams.read(messageStream, id, context))
      .state;
    if (news === 'report') {
      const notice = {
        topic: 'chatReports',
        title: 'A chat message has been reported.',
        link: '/ChatModeration',
      } as const;
      if (reports.length > 0) await this.notifier.notify(ANY_ADMIN, notice, context);
      return;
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
