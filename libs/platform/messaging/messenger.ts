import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { v5 as uuidFrom } from 'uuid';
import type { Instant } from '#kernel';
import { Config } from '#platform/config';
import { Keyring } from '#platform/vault';
import type { Message } from './carriers.js';
import { MessageStore } from './message-store.js';

const MAILBOX_SIZE = 50;

interface SendOptions {
  readonly healthServiceId: string;
  /** One recipient gets one message on a channel for each key, however often it is sent. */
  readonly key?: string;
  /** After this the message is of no use, and is given up. */
  readonly expiresAt?: Instant;
}

/** E-mail and text messages. Each is a job of its own, tried again until it is taken or refused for good. */
@Injectable()
export class Messenger {
  constructor(
    private readonly store: MessageStore,
    private readonly keyring: Keyring,
    private readonly config: Config,
  ) {}

  canSend(channel: Message['channel']): boolean {
    return this.config.demo || Boolean(this.config.settings[channel === 'email' ? 'SMTP_URL' : 'SMS_URL']);
  }

  /** Queues a message, and returns its id. */
  async send(message: Message, { healthServiceId, key = randomUUID(), expiresAt }: SendOptions): Promise<string> {
    const id = uuidFrom(this.keyring.digest(key, message.channel, message.to), healthServiceId);
    await this.store.add(id, message, healthServiceId, expiresAt ?? null);
    return id;
  }

  /** What has become of a message. "Sent" means that the mail server or the provider took it. */
  async fateOf(id: string) {
    const found = await this.store.find(id);
    return found && { status: found.status, failure: found.failure };
  }

  fatesOf(ids: string[]) {
    return this.store.fatesOf(ids);
  }

  /** Gives up, and erases, each unsent message that passes `test`. */
  async discard(healthServiceId: string, test: (message: Message) => boolean): Promise<void> {
    for (const { id, message } of await this.store.unsent(healthServiceId)) {
      if (message && test(message)) await this.store.settle(id, 'failed', 'It was discarded.');
    }
  }

  /** What the demo would have sent, newest first. */
  async mailbox() {
    const rows = await this.store.latestInMailbox(MAILBOX_SIZE);
    return rows.flatMap(({ id, queuedAt, message }) => (message ? [{ id, at: queuedAt, ...message }] : []));
  }
}
