import { z } from 'zod';
import { Config } from '#platform/config';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { Logger, describeError } from '#platform/logging';
import { Undeliverable, carrierOf } from './carriers.js';
import { DELIVERY_JOB, MessageStore } from './message-store.js';

const deliverMessage = { name: DELIVERY_JOB, data: z.object({ id: z.uuid() }) };

@JobHandler(deliverMessage)
export class DeliverMessageHandler implements HandlesJob<typeof deliverMessage> {
  constructor(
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
      await carry();
    } catch (error) {
      if (!(error instanceof Undeliverable) && !isLastTry) throw error;
      this.logger.error('A message was given up', error, { id });
      return this.store.settle(id, 'failed', describeError(error).message);
    }
    await this.store.settle(id, 'sent');
  }
}
