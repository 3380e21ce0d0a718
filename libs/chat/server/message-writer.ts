import { Injectable } from '@nestjs/common';
import type { ChatMessage, MessageEvent, postMessage } from '#chat/contract';
import { audienceOf, mayEnter, membersOf, messageIdOf, messageStream, post } from '#chat/domain';
import { settingsOf } from '#health-services/server';
import { Accounts } from '#identity/server';
import { PATIENT_READERS, forbidden, notFound, permits, type InputOf } from '#kernel';
import { liveNumberOf } from '#pathways/server';
import { FileStore } from '#platform/files';
import type { CallContext } from '#platform/http';
import { Streams } from '#platform/streams';
import { Mentions } from './mentions.js';
import { messagesIn } from './messages.js';

type NewMessage = InputOf<typeof postMessage> & Partial<Pick<ChatMessage, 'attachment'>>;

@Injectable()
export class MessageWriter {
  constructor(
    private readonly streams: Streams,
    private readonly accounts: Accounts,
    private readonly mentions: Mentions,
    private readonly files: FileStore,
  ) {}

  async post(input: NewMessage, context: CallContext) {
    const { channel, key, threadId = null, card, attachment = null } = input;
    const { actor, reads, healthServiceId } = context;
    if (!mayEnter(channel, actor)) throw notFound('channel');
    const otherId = membersOf(channel).find((id) => id !== actor.id);
    if (otherId && !(await this.accounts.active(healthServiceId, otherId))) throw notFound('colleague');
    if (threadId) {
      const roots = messagesIn(reads).select('id').where('channel', '=', channel).where('threadId', 'is', null);
      await roots.where('id', '=', threadId).executeTakeFirstOrThrow(() => notFound('thread'));
    }
    if (card?.kind === 'pathway' && (await liveNumberOf(reads, card.id)) === null) throw notFound('published pathway');
    // Sealing refuses a patient of another health service.
    const patientId = card?.kind === 'patient' ? card.id : null;
    if (patientId && !permits(PATIENT_READERS, actor.privileges)) throw forbidden();

    const serviceName = audienceOf(channel) === 'community' ? (await settingsOf(reads)).name : null;
    const mentions = await this.mentions.among(input.mentions, channel, context);
    return this.streams.create(messageStream, { id: messageIdOf(actor.id, key), patientId }, context, () =>
      post({ channel, threadId, serviceName, card, attachment }, { ...input, mentions }),
    );
  }

  /** Any change to a message, by one who can read it or, `asModerator`, by one who moderates it. */
  async change(
    id: string,
    context: CallContext,
    decide: (message: ChatMessage) => MessageEvent[],
    asModerator = false,
  ) {
    const { actor, reads } = context;
    // The one place where someone writes to another service's stream: a community message, which they can read.
    const community = await messagesIn(reads)
      .select('healthServiceId')
      .where('id', '=', id)
      .where('shared', '=', true)
      .executeTakeFirst();
    const { healthServiceId } = community ?? context;
    if (asModerator && healthServiceId !== context.healthServiceId && !actor.privileges.includes('superAdmin'))
      throw forbidden();

    const before: Partial<ChatMessage> = {};
    const outcome = await this.streams.execute(
      messageStream,
      id,
      { ...context, healthServiceId, expectedVersion: undefined },
      (message) => {
        if (!mayEnter(message.channel, actor) && !(asModerator && message.reports.length > 0))
          throw notFound('message');
        before.attachment = message.attachment;
        return decide(message);
      },
    );
    if (before.attachment && outcome.state.gone) await this.files.delete(healthServiceId, before.attachment.fileId);
    return outcome;
  }
}
