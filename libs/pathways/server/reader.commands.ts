import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { notFound } from '#kernel';
import * as calls from '#pathways/contract';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { FAVOURITES } from './favourites.js';
import { liveNumberOf } from './versions.js';

export class SetFavouritePathway extends commandFor(calls.setFavouritePathway) {}

@CommandHandler(SetFavouritePathway)
export class SetFavouritePathwayHandler implements ICommandHandler<SetFavouritePathway> {
  constructor(private readonly streams: Streams) {}

  async execute({ input, context }: SetFavouritePathway) {
    if (input.favourite && (await liveNumberOf(context.reads, input.id)) === null) throw notFound('published pathway');
    return FAVOURITES.change(this.streams, context, (ids) =>
      ids.includes(input.id) === input.favourite ? [] : [{ type: 'FavouriteSet', data: input }],
    );
  }
}
