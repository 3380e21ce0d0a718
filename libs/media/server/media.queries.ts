import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { getMediaFile, listMedia } from '#media/contract';
import { queryFor } from '#platform/http';
import { MediaLibrary, mediaOf } from './library.js';

export class ListMedia extends queryFor(listMedia) {}

@QueryHandler(ListMedia)
export class ListMediaHandler implements IQueryHandler<ListMedia> {
  async execute({ context }: ListMedia) {
    return { media: await mediaOf(context.reads) };
  }
}

export class GetMediaFile extends queryFor(getMediaFile) {}

@QueryHandler(GetMediaFile)
export class GetMediaFileHandler implements IQueryHandler<GetMediaFile> {
  constructor(private readonly library: MediaLibrary) {}

  execute({ input, context }: GetMediaFile) {
    return this.library.open(input, context);
  }
}
