import { buffer } from 'node:stream/consumers';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { deleteMedia, describeMedia, replaceMedia, uploadMedia } from '#media/contract';
import { commandFor, fileCommandFor } from '#platform/http';
import { MediaLibrary, requireAdmin } from './library.js';

export class UploadMedia extends fileCommandFor(uploadMedia) {}

@CommandHandler(UploadMedia)
export class UploadMediaHandler implements ICommandHandler<UploadMedia> {
  constructor(private readonly library: MediaLibrary) {}

  async execute({ input, context, file }: UploadMedia) {
    requireAdmin(context, input.kind);
    return this.library.add(input, await buffer(file), context);
  }
}

export class DescribeMedia extends commandFor(describeMedia) {}

@CommandHandler(DescribeMedia)
export class DescribeMediaHandler implements ICommandHandler<DescribeMedia> {
  constructor(private readonly library: MediaLibrary) {}

  execute({ input: { id, ...data }, context }: DescribeMedia) {
    return this.library.administer(id, context, () => [{ type: 'MediaDescribed', data }]);
  }
}

export class ReplaceMedia extends fileCommandFor(replaceMedia) {}

@CommandHandler(ReplaceMedia)
export class ReplaceMediaHandler implements ICommandHandler<ReplaceMedia> {
  constructor(private readonly library: MediaLibrary) {}

  async execute({ input, context, file }: ReplaceMedia) {
    return this.library.replace(input.id, await buffer(file), context);
  }
}

export class DeleteMedia extends commandFor(deleteMedia) {}

@CommandHandler(DeleteMedia)
export class DeleteMediaHandler implements ICommandHandler<DeleteMedia> {
  constructor(private readonly library: MediaLibrary) {}

  execute({ input, context }: DeleteMedia) {
    return this.library.delete(input.id, context);
  }
}
