import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { LISTS, findPatientLists } from '#audit/contract';
import { matcherOf } from '#formulary/server';
import { ipuStream } from '#ipu/domain';
import { keysOf, notFound } from '#kernel';
import { bannersOf } from '#patients/server';
import { queryFor } from '#platform/http';
import type { Reads } from '#platform/projector';
import { Streams } from '#platform/streams';
import { eventIndex } from '#projections/audit';
import { PROGRAMMES, listOf, type ListPart, type ProgrammeClass } from '#stewardship/contract';
import { interventionStream, listRowOf, roundStream } from '#stewardship/domain';
import { readProgrammes } from '#stewardship/server';
import { Moments } from './moments.js';
import { withinHistory } from './replay.queries.js';

const PROGRAMME_OF_KIND: Partial<Record<string, ProgrammeClass>> = {
  approval: 'antimicrobial',
  appropriateness: 'antimicrobial',
  'vte-assessment': 'antithrombotic',
  'pharmacy-task': 'general',
};

const nameOf = (drugClass: ProgrammeClass, part: ListPart) =>
  keysOf(LISTS).find((name) => name === listOf(drugClass, part).live.name) ?? 'pharmacy';

export class FindPatientLists extends queryFor(findPatientLists) {}

@QueryHandler(FindPatientLists)
export class FindPatientListsHandler implements IQueryHandler<FindPatientLists> {
  constructor(
    private readonly moments: Moments,
    private readonly streams: Streams,
  ) {}

  async execute({ input: { id, at: asked, event }, context: { reads, now } }: FindPatientLists) {
    if (!(await bannersOf(reads, [id])).has(id)) throw notFound('patient');
    const { at } = await withinHistory(reads, now, asked);
    const drugClasses = keysOf(PROGRAMMES);
    const then = reads.asOf(await this.moments.ordinalAt(reads, at), at);
    const { programmeOf } = await readProgrammes({ reads: then, now: at, drugClasses, patientIds: [id] });
    const places = drugClasses.flatMap((drugClass) => {
      const { cases, listContext } = programmeOf(drugClass);
      const { part, row } = cases[0] ? listRowOf(cases[0], listContext) : {};
      return part && row ? [{ drugClass, part, rowId: row.id }] : [];
    });
    const wanted = event ? await this.programmeOf(reads, event) : undefined;
    const best = wanted
      ? (places.find(({ drugClass }) => drugClass === wanted) ?? { drugClass: wanted, part: 'main' })
      : (places.find(({ part }) => part === 'main') ?? { drugClass: 'general', part: 'main' });
    return {
      patientId: places[0]?.rowId ?? id,
      lists: places.map(({ drugClass, part }) => nameOf(drugClass, part)),
      best: nameOf(best.drugClass, best.part),
    };
  }

  /** The team whose work an event is, if it is any one team's. */
  private async programmeOf(reads: Reads, ordinal: number): Promise<ProgrammeClass | undefined> {
    const { streamKind, streamId } = await reads
      .from(eventIndex)
      .select(['streamKind', 'streamId'])
      .where('ordinal', '=', ordinal)
      .executeTakeFirstOrThrow(() => notFound('event'));
    if (streamKind === roundStream.kind) return (await this.streams.read(roundStream, streamId, reads)).state.drugClass;
    if (streamKind === interventionStream.kind)
      return (await this.streams.read(interventionStream, streamId, reads)).state.drugClass;
    if (streamKind !== ipuStream.kind) return PROGRAMME_OF_KIND[streamKind];
    const { drug } = (await this.streams.read(ipuStream, streamId, reads)).state;
    return (await matcherOf(reads)).match(drug, null).drugs[0]?.drugClass ?? 'general';
  }
}
