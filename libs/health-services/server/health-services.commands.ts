import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import * as calls from '#health-services/contract';
import { commandFor, fileCommandFor } from '#platform/http';
import { PublicFiles } from './public-files.js';

export class PublishFile extends fileCommandFor(calls.publishFile) {}

@CommandHandler(PublishFile)
export class PublishFileHandler implements ICommandHandler<PublishFile> {
  constructor(private readonly files: PublicFiles) {}

  execute({ input, file, context }: PublishFile) {
    return this.files.publish(input, file, context);
  }
}

export class WithdrawFile extends commandFor(calls.withdrawFile) {}

@CommandHandler(WithdrawFile)
export class WithdrawFileHandler implements ICommandHandler<WithdrawFile> {
  constructor(private readonly files: PublicFiles) {}

  execute({ input, context }: WithdrawFile) {
    return this.files.replace(input.slot, undefined, context);
  }
}
