import { v5 as uuidFrom } from 'uuid';
import { messageEvents, type ChatMessage, type MessageEvent, type ReactionName } from '#chat/contract';
import { Refusal, invalidInput, stream, type OfType, type Person } from '#kernel';
import { audienceOf, patientNumberIn } from './channels.js';

/** The sender can work it out too, and so knows its own message when that comes back. */
export const messageIdOf = (authorId: string, key: string) => uuidFrom(key, authorId);

const DEEDS: Record<MessageEvent['type'], string> = {
  ChatMessagePosted: 'posted a chat message',
  ChatMessageEdited: 'edited a chat message',
  ChatMessageDeleted: 'deleted a chat message',
  ChatReactionSet: 'changed a reaction to a chat message',
  ChatMessageReported: 'reported a chat message',
  ChatMessageModerated: 'moderated a chat message',
};

const EMPTIED = { text: '', mentions: [], card: null, attachment: null, reactions: [], reports: [] };

export const messageStream = stream({
  kind: 'chatMessage',
  noun: 'message',
  events: messageEvents,
  beginsWith: 'ChatMessagePosted',
  begin: ({ data: { patientText, ...posted }, actor, recordedAt }): ChatMessage => ({
    ...posted,
    text: patientText ?? posted.text,
    author: actor,
    at: recordedAt,
    isEdited: false,
    gone: null,
    reactions: [],
    reports: [],
  }),
  evolve(message, { type, data, actor: by, recordedAt: at }): ChatMessage {
    switch (type) {
      case 'ChatMessageEdited':
        return { ...message, text: data.patientText ?? data.text, mentions: data.mentions, isEdited: true };
      case 'ChatMessageDeleted':
        return { ...message, ...EMPTIED, gone: 'deleted' };
      case 'ChatReactionSet': {
        const others = message.reactions.filter((each) => each.by.id !== by.id || each.reaction !== data.reaction);
        return { ...message, reactions: data.isOn ? [...others, { reaction: data.reaction, by }] : others };
      }
      case 'ChatMessageReported':
        return { ...message, reports: [...message.reports, { by, at, reason: data.reason }] };
      case 'ChatMessageModerated':
        return data.verdict === 'kept' ? { ...message, reports: [] } : { ...message, ...EMPTIED, gone: 'removed' };
    }
  },
  describe: ({ type, data }) =>
    type === 'ChatMessageModerated' ? `${data.verdict} a chat message as moderator` : DEEDS[type],
});

export interface Words {
  readonly text: string;
  readonly mentions: Person[];
  readonly despiteWarning: boolean;
}
type Frame = Pick<ChatMessage, 'channel' | 'threadId' | 'serviceName' | 'card' | 'attachment'>;

export const numberWarning = (number: string) =>
  `"${number}" looks like a patient number, and other health services read this channel.`;

function wordsFor({ channel, card, attachment }: Frame, { text, mentions, despiteWarning }: Words) {
  if (text === '' && !card && !attachment) throw invalidInput([{ field: 'text', message: 'Write a message' }]);
  const number =
    audienceOf(channel) === 'community' && !despiteWarning && patientNumberIn(`${text} ${attachment?.title ?? ''}`);
  if (number) throw new Refusal('PATIENT_NUMBER_WARNING', `${numberWarning(number)} Take it out, or confirm.`, 409);
  return card?.kind === 'patient' ? { text: '', patientText: text, mentions } : { text, patientText: null, mentions };
}

export function post(frame: Frame, words: Words): MessageEvent[] {
  const { channel, card } = frame;
  if (audienceOf(channel) === 'community' && card && card.kind !== 'drug')
    throw new Refusal('LINK_STAYS_INSIDE', `A ${card.kind} can be linked only inside your health service.`);
  return [{ type: 'ChatMessagePosted', data: { ...frame, ...wordsFor(frame, words) } }];
}

function requireStanding({ gone }: ChatMessage): void {
  if (gone) throw new Refusal('MESSAGE_GONE', `This message has been ${gone}.`, 409);
}

function requireAuthor({ author }: ChatMessage, actor: Person): void {
  if (author.id !== actor.id) throw new Refusal('NOT_YOUR_MESSAGE', 'Only its author can change a message.', 403);
}

export function edit(message: ChatMessage, actor: Person, words: Words & { replaces?: string }): MessageEvent[] {
  requireAuthor(message, actor);
  requireStanding(message);
  if (words.text === message.text) return [];
  if (words.replaces !== undefined && words.replaces !== message.text)
    throw new Refusal('VERSION_CONFLICT', 'You changed this message in another window. Look at it again.', 409);
  return [{ type: 'ChatMessageEdited', data: wordsFor(message, words) }];
}

export function withdraw(message: ChatMessage, actor: Person): MessageEvent[] {
  requireAuthor(message, actor);
  return message.gone ? [] : [{ type: 'ChatMessageDeleted', data: {} }];
}

export function react(message: ChatMessage, actor: Person, reaction: ReactionName, isOn: boolean): MessageEvent[] {
  requireStanding(message);
  const wasOn = message.reactions.some((each) => each.by.id === actor.id && each.reaction === reaction);
  return wasOn === isOn ? [] : [{ type: 'ChatReactionSet', data: { reaction, isOn } }];
}

type DataOf<Type> = OfType<MessageEvent, Type>['data'];

export function report(message: ChatMessage, actor: Person, { reason }: DataOf<'ChatMessageReported'>): MessageEvent[] {
  requireStanding(message);
  return message.reports.some(({ by }) => by.id === actor.id)
    ? []
    : [{ type: 'ChatMessageReported', data: { reason } }];
}

export function moderate(message: ChatMessage, { verdict }: DataOf<'ChatMessageModerated'>): MessageEvent[] {
  const isSettled = message.gone !== null || (verdict === 'kept' && message.reports.length === 0);
  return isSettled ? [] : [{ type: 'ChatMessageModerated', data: { verdict } }];
}
