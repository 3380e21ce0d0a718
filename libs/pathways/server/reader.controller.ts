import { Controller } from '@nestjs/common';
import { notFound } from '#kernel';
import { MediaLibrary } from '#media/server';
import * as calls from '#pathways/contract';
import { favouritesStream } from '#pathways/domain';
import { withoutLog } from '#platform/event-log';
import { Call, Incoming, type CallTo } from '#platform/http';
import type { Reads } from '#platform/projector';
import { Streams } from '#platform/streams';
import { consultationRecords } from '#projections/pathways';
import { pathwaysByDrug } from './by-drug.js';
import { OwnList } from './own-list.js';
import { liveNumberOf, pathwayVersionOf, publishedPathwaysOf } from './versions.js';

const MOST_RECENTS = 5;
const FAVOURITES = new OwnList(favouritesStream, { type: 'FavouritesBegun', data: {} }, ({ actor }) => actor.id);

async function forPatient(reads: Reads, id: string) {
  const version = await pathwayVersionOf(reads, id);
  if (!version.details.forPatients) throw notFound('published pathway');
  return version;
}

@Controller()
export class ReaderController {
  constructor(
    private readonly streams: Streams,
    private readonly library: MediaLibrary,
  ) {}

  @Call(calls.listPublishedPathways)
  async list(@Incoming() { context }: CallTo<typeof calls.listPublishedPathways>) {
    return { pathways: await publishedPathwaysOf(context.reads) };
  }

  @Call(calls.listPathwaysOfDrug)
  async ofDrug(@Incoming() { input, context }: CallTo<typeof calls.listPathwaysOfDrug>) {
    return { pathways: (await pathwaysByDrug(context.reads)).get(input.drug) ?? [] };
  }

  @Call(calls.getPathwayVersion)
  version(@Incoming() { input, context }: CallTo<typeof calls.getPathwayVersion>) {
    return pathwayVersionOf(context.reads, input.id, input.number);
  }

  @Call(calls.getPathwayForPatient)
  forPatient(@Incoming() { input, context }: CallTo<typeof calls.getPathwayForPatient>) {
    return forPatient(context.reads, input.id);
  }

  @Call(calls.getPathwayFileForPatient)
  async fileForPatient(@Incoming() { input, context }: CallTo<typeof calls.getPathwayFileForPatient>) {
    const found = (await forPatient(context.reads, input.id)).media.find(({ fileId }) => fileId === input.fileId);
    if (!found) throw notFound('file');
    return this.library.open(found, context);
  }

  @Call(calls.getMyPathways)
  async mine(@Incoming() { context }: CallTo<typeof calls.getMyPathways>) {
    const recents = await context.reads
      .from(consultationRecords)
      .select('pathwayId')
      .where('userId', '=', context.actor.id)
      .groupBy('pathwayId')
      .orderBy(({ fn }) => fn.max('startedAt'), 'desc')
      .limit(MOST_RECENTS)
      .execute();
    const favourites = await FAVOURITES.read(this.streams, context).catch(withoutLog(() => []));
    return { favourites, recents: recents.map(({ pathwayId }) => pathwayId) };
  }

  @Call(calls.setFavouritePathway)
  async favour(@Incoming() { input, context }: CallTo<typeof calls.setFavouritePathway>) {
    if (input.favourite && (await liveNumberOf(context.reads, input.id)) === null) throw notFound('published pathway');
    return FAVOURITES.change(this.streams, context, (ids) =>
      ids.includes(input.id) === input.favourite ? [] : [{ type: 'FavouriteSet', data: input }],
    );
  }
}
