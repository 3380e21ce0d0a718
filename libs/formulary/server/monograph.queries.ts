import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { getMonograph, listMonographs, monographPresence } from '#formulary/contract';
import { flatRecord, notFound } from '#kernel';
import { queryFor } from '#platform/http';
import { Presence } from '#platform/presence';
import { monographRecords } from '#projections/formulary';

export class ListMonographs extends queryFor(listMonographs) {}

@QueryHandler(ListMonographs)
export class ListMonographsHandler implements IQueryHandler<ListMonographs> {
  async execute({ context }: ListMonographs) {
    const all = context.reads.from(monographRecords).select(['id', 'drug', 'hasDraft', 'live', 'reviewDue']);
    return { monographs: await all.orderBy('drug').execute() };
  }
}

export class GetMonograph extends queryFor(getMonograph) {}

@QueryHandler(GetMonograph)
export class GetMonographHandler implements IQueryHandler<GetMonograph> {
  async execute({ input, context }: GetMonograph) {
    const all = context.reads.from(monographRecords).select(['id', 'version', 'state']);
    return flatRecord(await all.where('id', '=', input.id).executeTakeFirstOrThrow(() => notFound('monograph')));
  }
}

export class MonographPresence extends queryFor(monographPresence) {}

@QueryHandler(MonographPresence)
export class MonographPresenceHandler implements IQueryHandler<MonographPresence> {
  constructor(private readonly presence: Presence) {}

  execute(query: MonographPresence) {
    return this.presence.note(monographPresence, query);
  }
}
