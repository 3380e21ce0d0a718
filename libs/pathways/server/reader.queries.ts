import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { notFound } from '#kernel';
import { MediaLibrary } from '#media/server';
import * as calls from '#pathways/contract';
import { withoutLog } from '#platform/event-log';
import { queryFor } from '#platform/http';
import type { Reads } from '#platform/projector';
import { Streams } from '#platform/streams';
import { consultationRecords } from '#projections/pathways';
import { pathwaysByDrug } from './by-drug.js';
import { FAVOURITES } from './favourites.js';
import { pathwayVersionOf, publishedPathwaysOf } from './versions.js';

const MOST_RECENTS = 5;

async function forPatient(reads: Reads, id: string) {
  const version = await pathwayVersionOf(reads, id);
  if (!version.details.forPatients) throw notFound('published pathway');
  return version;
}

export class ListPublishedPathways extends queryFor(calls.listPublishedPathways) {}

@QueryHandler(ListPublishedPathways)
export class ListPublishedPathwaysHandler implements IQueryHandler<ListPublishedPathways> {
  async execute({ context }: ListPublishedPathways) {
    return { pathways: await publishedPathwaysOf(context.reads) };
  }
}

export class ListPathwaysOfDrug extends queryFor(calls.listPathwaysOfDrug) {}

@QueryHandler(ListPathwaysOfDrug)
export class ListPathwaysOfDrugHandler implements IQueryHandler<ListPathwaysOfDrug> {
  async execute({ input, context }: ListPathwaysOfDrug) {
    return { pathways: (await pathwaysByDrug(context.reads)).get(input.drug) ?? [] };
  }
}

export class GetPathwayVersion extends queryFor(calls.getPathwayVersion) {}

@QueryHandler(GetPathwayVersion)
export class GetPathwayVersionHandler implements IQueryHandler<GetPathwayVersion> {
  execute({ input, context }: GetPathwayVersion) {
    return pathwayVersionOf(context.reads, input.id, input.number);
  }
}

export class GetPathwayForPatient extends queryFor(calls.getPathwayForPatient) {}

@QueryHandler(GetPathwayForPatient)
export class GetPathwayForPatientHandler implements IQueryHandler<GetPathwayForPatient> {
  execute({ input, context }: GetPathwayForPatient) {
    return forPatient(context.reads, input.id);
  }
}

export class GetPathwayFileForPatient extends queryFor(calls.getPathwayFileForPatient) {}

@QueryHandler(GetPathwayFileForPatient)
export class GetPathwayFileForPatientHandler implements IQueryHandler<GetPathwayFileForPatient> {
  constructor(private readonly library: MediaLibrary) {}

  async execute({ input, context }: GetPathwayFileForPatient) {
    const found = (await forPatient(context.reads, input.id)).media.find(({ fileId }) => fileId === input.fileId);
    if (!found) throw notFound('file');
    return this.library.open(found, context);
  }
}

export class GetMyPathways extends queryFor(calls.getMyPathways) {}

@QueryHandler(GetMyPathways)
export class GetMyPathwaysHandler implements IQueryHandler<GetMyPathways> {
  constructor(private readonly streams: Streams) {}

  async execute({ context }: GetMyPathways) {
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
}
