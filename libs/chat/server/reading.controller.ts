import { Controller } from '@nestjs/common';
import { sql } from 'kysely';
import { NIL } from 'uuid';
import { PAGE_SIZE, channel as aChannel, chatPresence, getChatFile, listChannels } from '#chat/contract';
import { listMessages, markChannelRead, searchMessages } from '#chat/contract';
import { audienceOf, audiencesOf, mayEnter } from '#chat/domain';
import { Accounts } from '#identity/server';
import { ANY_ADMIN, forbidden, notFound, permits } from '#kernel';
import { ATTACHMENT_TYPES, FileStore } from '#platform/files';
import { Call, Incoming, type CallContext, type CallTo } from '#platform/http';
import { Presence } from '#platform/presence';
import { Bookmarks } from './bookmarks.js';
import { messagesIn, readableBy, rowsOf } from './messages.js';

/** Words about a patient are encrypted, so they are opened to be searched, and only the latest. */
const SEALED_SEARCHED = 1000;

@Controller()
export class ReadingController {
  constructor(
    private readonly accounts: Accounts,
    private readonly bookmarks: Bookmarks,
    private readonly presence: Presence,
    private readonly files: FileStore,
  ) {}

  @Call(listChannels)
  async channels(@Incoming() { context }: CallTo<typeof listChannels>) {
    await this.admit(context);
    const people = await this.accounts.allActive(context.healthServiceId);
    return {
      channels: await this.bookmarks.channelsOf(context),
      people: people
        .map((each) => ({ ...each, audiences: audiencesOf(each) }))
        .sort((a, b) => a.name.localeCompare(b.name)),
    };
  }

  @Call(listMessages)
  async messages(@Incoming() { input: { channel, threadId, before }, context }: CallTo<typeof listMessages>) {
    await this.admit(context, channel);
    let query = messagesIn(context.reads)
      .where('channel', '=', channel)
      .orderBy('place', 'desc')
      .limit(PAGE_SIZE + 1);
    query = threadId
      ? query.where((row) => row('threadId', '=', threadId).or('id', '=', threadId))
      : query.where('threadId', 'is', null);
    const rows = await rowsOf(context.reads, before ? query.where('place', '<', before) : query);
    return { messages: rows.slice(0, PAGE_SIZE).reverse(), hasMore: rows.length > PAGE_SIZE };
  }

  @Call(searchMessages)
  async search(@Incoming() { input, context }: CallTo<typeof searchMessages>) {
    await this.admit(context);
    const { reads, actor } = context;
    const words = input.text.toLowerCase().split(/\s+/);
    const all = readableBy(reads, actor).where('isGone', '=', false).orderBy('place', 'desc');
    const matching = words.reduce(
      (query, word) =>
        query.where(
          sql<boolean>`strpos(lower(concat(state ->> 'text', ' ', state #>> '{card,name}')), lower(${word})) > 0`,
        ),
      all.where('patientId', 'is', null),
    );
    const plain = await rowsOf(reads, matching.limit(PAGE_SIZE));
    const opened = await rowsOf(reads, all.where('patientId', 'is not', null).limit(SEALED_SEARCHED));
    const found = [...plain, ...opened.filter(({ text }) => words.every((word) => text.toLowerCase().includes(word)))];
    return { messages: found.sort((a, b) => b.order - a.order).slice(0, PAGE_SIZE) };
  }

  @Call(getChatFile)
  async file(@Incoming() { input, context }: CallTo<typeof getChatFile>) {
    await this.admit(context);
    const { actor, reads } = context;
    const row = await messagesIn(reads).selectAll().where('id', '=', input.id).executeTakeFirst();
    const maySee = row && (mayEnter(row.channel, actor) || (row.isReported && permits(ANY_ADMIN, actor.privileges)));
    if (!maySee || !row.state.attachment) throw notFound('file');
    const { fileId, extension, title } = row.state.attachment;
    return {
      name: `${title?.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'chat-file'}.${extension}`,
      type: ATTACHMENT_TYPES[extension].type,
      content: this.files.read(row.healthServiceId, fileId),
    };
  }

  @Call(markChannelRead)
  async markRead(@Incoming() { input: { channel, order }, context }: CallTo<typeof markChannelRead>) {
    await this.admit(context, channel);
    const { last } = await messagesIn(context.reads)
      .select(sql<number | null>`max(place)`.as('last'))
      .where('channel', '=', channel)
      .executeTakeFirstOrThrow();
    if (last) await this.bookmarks.move(context.actor.id, channel, Math.min(order, last));
    return {};
  }

  @Call(chatPresence)
  async looking(@Incoming() call: CallTo<typeof chatPresence>) {
    const {
      input: { id },
      context,
    } = call;
    if (id !== 'online' && !aChannel.safeParse(id).success) throw notFound('channel');
    const channel = id === 'online' ? undefined : id;
    await this.admit(context, channel);
    // Presence is kept for each health service, and the community counts as one.
    const healthServiceId = channel && audienceOf(channel) === 'community' ? NIL : context.healthServiceId;
    return this.presence.note(chatPresence, { input: call.input, context: { ...context, healthServiceId } });
  }

  /** Chat is for people: an API token reads none of it. */
  private async admit({ healthServiceId, actor }: CallContext, channel?: string): Promise<void> {
    if (!(await this.accounts.active(healthServiceId, actor.id))) throw forbidden();
    if (channel && !mayEnter(channel, actor)) throw notFound('channel');
  }
}
