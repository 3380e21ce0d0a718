import { z } from 'zod';
import { Config } from '#platform/config';
import { Database, isOutage } from '#platform/database';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { Logger, describeError } from '#platform/logging';
import { pause } from '#platform/time';
import { NoAnswer, Undeliverable, carrierOf, type Message } from './carriers.js';
import { DELIVERY_JOB, MessageStore } from './message-store.js';

const deliverMessage = { name: DELIVERY_JOB, data: z.object({ id: z.uuid() }) };

@JobHandler(deliverMessage)
export class DeliverMessageHandler implements HandlesJob<typeof deliverMessage> {
  /** The channels whose carrier gave no answer last time, and whether a message is trying it again now. */
  private readonly silent = new Map<Message['channel'], boolean>();

  constructor(
    private readonly database: Database,
    private readonly store: MessageStore,
    private readonly config: Config,
    private readonly logger: Logger,
  ) {}

  async run({ id }: { id: string }, { now, isLastTry }: JobContext): Promise<void> {
    const { status, message, expiresAt } = (await this.store.find(id)) ?? {};
    if (status !== 'waiting' || !message) return;
    if (this.config.isRestoring) return this.store.settle(id, 'failed', 'It was held back by a restore.');
    const carry = carrierOf(message, this.config.settings);
    if (!carry && this.config.demo) return this.store.settle(id, 'inMailbox');
    try {
      if (!carry) throw new Undeliverable(`${message.channel === 'email' ? 'SMTP_URL' : 'SMS_URL'} is not set.`);
      if (expiresAt && expiresAt <= now) throw new Undeliverable('It expired before it could be sent.');
      await this.unlessSilent(message.channel, () => this.sendOnce(id, carry));
    } catch (error) {
      if (!(error instanceof Undeliverable) && !isLastTry) throw error;
      this.logger.error('A message was given up', error, { id });
      return this.store.settle(id, 'failed', describeError(error).message);
    }
  }

  /** A queue that has lost its jobs hands this one out again, perhaps while it still runs. */
  private sendOnce(id: string, carry: () => Promise<void>): Promise<void> {
    return this.database.exclusively(`message ${id}`, async () => {
      if ((await this.store.find(id))?.status !== 'waiting') return;
      await carry();
      // It has left. To fail now would send it again, so this waits for Postgres.
      for (; ; await pause(200)) {
        try {
          return await this.store.settle(id, 'sent');
        } catch (error) {
          if (!isOutage(error)) throw error;
        }
      }
    });
  }

  /** Only one message at a time waits for a silent carrier. Otherwise they would hold up every other job. */
  private async unlessSilent(channel: Message['channel'], send: () => Promise<void>): Promise<void> {
    if (this.silent.get(channel)) throw new NoAnswer('The carrier is not answering.');
    if (this.silent.has(channel)) this.silent.set(channel, true);
    try {
      await send();
      this.silent.delete(channel);
    } catch (error) {
      if (error instanceof NoAnswer) this.silent.set(channel, false);
      else this.silent.delete(channel);
      throw error;
    }
  }
}
