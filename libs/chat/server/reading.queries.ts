import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { NIL } from 'uuid';
import {
  PAGE_SIZE,
  channel as aChannel,
  chatPresence,
  getChatFile,
  listChannels,
  listMessages,
  searchMessages,
} from '#chat/contract';
import { audienceOf, audiencesOf, mayEnter } from '#chat/domain';
import { Accounts } from '#identity/server';
import { ANY_ADMIN, notFound, permits } from '#kernel';
import { ATTACHMENT_TYPES, FileStore } from '#platform/files';
import { queryFor } from '#platform/http';
import { Presence } from '#platform/presence';
import { admit } from './admit.js';
import { Bookmarks } from './bookmarks.js';
import { messagesIn, readableBy, rowsOf } from './messages.js';

/** Words about a patient are encrypted, so they are opened to be searched, and only the latest. */
const SEALED_SEARCHED = 1000;

export class ListChannels extends queryFor(listChannels) {}

@QueryHandler(ListChannels)
export class ListChannelsHandler implements IQueryHandler<ListChannels> {
  constructor(
    private readonly accounts: Accounts,
    private readonly bookmarks: Bookmarks,
  ) {}

  async execute({ context }: ListChannels) {
    await admit(this.accounts, context);
    const people = await this.accounts.allActive(context.healthServiceId);
    return {
      channels: await this.bookmarks.channelsOf(context),
      people: people
        .map((each) => ({ ...each, audiences: audiencesOf(each) }))
        .sort((a, b) => a.name.localeCompare(b.name)),
    };
  }
}

export class ListMessages extends queryFor(listMessages) {}

@QueryHandler(ListMessages)
export class ListMessagesHandler implements IQueryHandler<ListMessages> {
  constructor(private readonly accounts: Accounts) {}

  async execute({ input: { channel, threadId, before }, context }: ListMessages) {
    await admit(this.accounts, context, channel);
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
}

export class SearchMessages extends queryFor(searchMessages) {}

@QueryHandler(SearchMessages)
export class SearchMessagesHandler implements IQueryHandler<SearchMessages> {
  constructor(private readonly accounts: Accounts) {}

  async execute({ input, context }: SearchMessages) {
    await admit(this.accounts, context);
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
}

export class GetChatFile extends queryFor(getChatFile) {}

@QueryHandler(GetChatFile)
export class GetChatFileHandler implements IQueryHandler<GetChatFile> {
  constructor(
    private readonly accounts: Accounts,
    private readonly files: FileStore,
  ) {}

  async execute({ input, context }: GetChatFile) {
    await admit(this.accounts, context);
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
}

export class ChatPresence extends queryFor(chatPresence) {}

@QueryHandler(ChatPresence)
export class ChatPresenceHandler implements IQueryHandler<ChatPresence> {
  constructor(
    private readonly accounts: Accounts,
    private readonly presence: Presence,
  ) {}

  async execute({ input, context }: ChatPresence) {
    const { id } = input;
    if (id !== 'online' && !aChannel.safeParse(id).success) throw notFound('channel');
    const channel = id === 'online' ? undefined : id;
    await admit(this.accounts, context, channel);
    // Presence is kept for each health service, and the community counts as one.
    const healthServiceId = channel && audienceOf(channel) === 'community' ? NIL : context.healthServiceId;
    return this.presence.note(chatPresence, { input: input, context: { ...context, healthServiceId } });
  }
}
