import { z } from 'zod';
import {
  ANY_ADMIN,
  anyText,
  command,
  download,
  flag,
  id,
  liveList,
  noInput,
  person,
  presenceCall,
  query,
  recorded,
  text,
} from '#kernel';
import { audience, channel, type Audience } from './channel.js';
import {
  MAX_TEXT,
  card,
  messageEvents,
  messageRow,
  reactionName,
  reportReason,
  reportedRow,
  type MessageRow,
  type ReportedRow,
} from './message.js';

export const PAGE_SIZE = 50;
export const FEED_SIZE = 30;
export const MAX_FILE_BYTES = 10_000_000;

const patientShown = ({ card }: MessageRow) => (card?.kind === 'patient' ? card.id : undefined);
const patientsShown = ({ messages }: { messages: MessageRow[] }) =>
  messages.flatMap((each) => patientShown(each) ?? []);

/** `key` is the sender's own id for the message. However often it is sent, there is one message. */
const place = { channel, key: id, threadId: id.optional() };

const words = {
  text: anyText(MAX_TEXT),
  mentions: z.array(id).max(20).default([]),
  /** Sends to the community even though the text has something like a patient number. */
  despiteWarning: flag,
};

/** `notTold` are those among `mentions` who cannot read the channel. */
const written = recorded.extend({ notTold: z.array(z.uuid()) });

export const postMessage = command({
  path: '/api/chat/messages',
  summary: 'Post a message to a channel, or to a thread in it',
  access: 'signedIn',
  input: z.object({ ...place, ...words, card: card.nullable().default(null) }),
  output: written,
});

export const sealFileTitle = command({
  path: '/api/chat/file-titles',
  summary: "Encrypt a file's title, which could name a patient, for the address that the file is posted to",
  access: 'signedIn',
  input: z.object({ title: text(100) }),
  output: z.object({ sealedTitle: z.string() }),
});

export const postFile = command({
  path: '/api/chat/files',
  summary: 'Post a PDF, PNG or JPEG file as a message',
  access: 'signedIn',
  file: { maxBytes: MAX_FILE_BYTES },
  input: z.object({ ...place, sealedTitle: text(1000).optional(), despiteWarning: flag }),
  output: recorded,
});

export const editMessage = command({
  path: '/api/chat/messages/:id/text',
  summary: 'Change the words of my message',
  access: 'signedIn',
  input: z.object({
    id,
    ...words,
    /** The words that the author saw. If given, others are not replaced. */
    replaces: anyText(MAX_TEXT).optional(),
  }),
  output: written,
});

export const deleteMessage = command({
  path: '/api/chat/messages/:id/deletion',
  summary: 'Delete my message',
  access: 'signedIn',
  input: z.object({ id }),
  output: recorded,
});

export const reactToMessage = command({
  path: '/api/chat/messages/:id/reaction',
  summary: 'Add or take back a reaction',
  access: 'signedIn',
  input: z.object({ id, reaction: reactionName, isOn: z.boolean() }),
  output: recorded,
});

export const reportMessage = command({
  path: '/api/chat/messages/:id/report',
  summary: "Report a message to the administrators of its author's health service",
  access: 'signedIn',
  input: z.object({ id, reason: reportReason }),
  output: recorded,
});

export const moderateMessage = command({
  path: '/api/chat/messages/:id/moderation',
  summary: 'Remove a message, or keep a reported one',
  access: ANY_ADMIN,
  input: messageEvents.ChatMessageModerated.extend({ id }),
  output: recorded,
});

export const markChannelRead = command({
  path: '/api/chat/read',
  summary: 'Say how far I have read in a channel',
  access: 'signedIn',
  input: z.object({ channel, order: z.int().min(0) }),
  output: z.object({}),
});

export const getChatFile = query({
  path: '/api/chat/messages/:id/file',
  summary: "A message's file",
  access: 'signedIn',
  input: z.object({ id }),
  output: download,
});

export const listMessages = query({
  path: '/api/chat/messages',
  summary: `A channel's or a thread's latest ${PAGE_SIZE} messages, or those before one, oldest first`,
  access: 'signedIn',
  input: z.object({ channel, threadId: id.optional(), before: z.coerce.number().int().positive().optional() }),
  output: z.object({ messages: z.array(messageRow), hasMore: z.boolean() }),
  patientsShown,
});

export const searchMessages = query({
  method: 'POST',
  path: '/api/chat/search',
  summary: `The latest ${PAGE_SIZE} messages that I can read and that hold every word`,
  access: 'signedIn',
  input: z.object({ text: text(100).min(2, 'Type at least 2 characters') }),
  output: z.object({ messages: z.array(messageRow) }),
  patientsShown,
});

export const channelSummary = z.object({ channel: z.string(), lastOrder: z.int(), unread: z.int() });
export type ChannelSummary = z.infer<typeof channelSummary>;

const colleague = person.extend({ audiences: z.array(audience) });
export type Colleague = z.infer<typeof colleague>;

export const listChannels = query({
  path: '/api/chat/channels',
  summary: 'My channels with their unread counts, and my colleagues',
  access: 'signedIn',
  input: noInput,
  output: z.object({
    channels: z.array(channelSummary),
    people: z.array(colleague),
  }),
});

/** The id is a channel, where `at` may be "typing"; or "online", for all of the health service who have chat open. */
export const chatPresence = presenceCall('/api/chat/presence/:id', 'signedIn');

const feedOf = (name: Audience) =>
  liveList({
    name: `chat-${name}`,
    access: name === 'service' || name === 'community' || name === 'direct' ? 'signedIn' : { anyOf: [name] },
    perUser: name === 'direct',
    inBackground: true,
    row: messageRow,
    patientShown,
  });

/** For each audience, the messages that changed last in its channels. A row that leaves a feed has only grown old. */
export const chatFeeds = Object.fromEntries(audience.options.map((name) => [name, feedOf(name)])) as Record<
  Audience,
  ReturnType<typeof feedOf>
>;

export const reportedMessages = liveList<ReportedRow>({
  name: 'chat-reports',
  access: ANY_ADMIN,
  row: reportedRow,
  patientShown,
});
