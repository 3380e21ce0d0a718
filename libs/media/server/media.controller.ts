import { buffer } from 'node:stream/consumers';
import { Controller } from '@nestjs/common';
import { deleteMedia, describeMedia, getMediaFile, listMedia, replaceMedia, uploadMedia } from '#media/contract';
import { Call, Incoming, type CallTo } from '#platform/http';
import { MediaLibrary, mediaOf, requireAdmin } from './library.js';

@Controller()
export class MediaController {
  constructor(private readonly library: MediaLibrary) {}

  @Call(listMedia)
  async list(@Incoming() { context }: CallTo<typeof listMedia>) {
    return { media: await mediaOf(context.reads) };
  }

  @Call(getMediaFile)
  file(@Incoming() { input, context }: CallTo<typeof getMediaFile>) {
    return this.library.open(input, context);
  }

  @Call(uploadMedia)
  async upload(@Incoming() { input, context, file }: CallTo<typeof uploadMedia>) {
    requireAdmin(context, input.kind);
    return this.library.add(input, await buffer(file), context);
  }

  @Call(describeMedia)
  describe(@Incoming() { input: { id, ...data }, context }: CallTo<typeof describeMedia>) {
    return this.library.administer(id, context, () => [{ type: 'MediaDescribed', data }]);
  }

  @Call(replaceMedia)
  async replace(@Incoming() { input, context, file }: CallTo<typeof replaceMedia>) {
    return this.library.replace(input.id, await buffer(file), context);
  }

  @Call(deleteMedia)
  delete(@Incoming() { input, context }: CallTo<typeof deleteMedia>) {
    return this.library.delete(input.id, context);
  }
}
