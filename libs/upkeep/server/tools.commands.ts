import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#platform/database';
import { commandFor } from '#platform/http';
import { Outbox } from '#platform/jobs';
import { retryJob } from '#upkeep/contract';

export class RetryJob extends commandFor(retryJob) {}

@CommandHandler(RetryJob)
export class RetryJobHandler implements ICommandHandler<RetryJob> {
  constructor(private readonly database: Database) {}

  async execute({ input, context }: RetryJob) {
    return { isQueued: await new Outbox(this.database).retry(input.id, context.now) };
  }
}
