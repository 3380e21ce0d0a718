import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { flatRecord, notFound } from '#kernel';
import { ChartReads, readBanners } from '#patients/server';
import { queryFor } from '#platform/http';
import { anyOf } from '#platform/projector';
import { Streams } from '#platform/streams';
import { vteRecords } from '#projections/stewardship';
import { getListRow, listEarlierNotes } from '#stewardship/contract';
import { earlierNotes, listRowOf, requireTeam, roundIdOf, roundStream } from '#stewardship/domain';
import { readCases } from './cases.js';

export class GetListRow extends queryFor(getListRow) {}

@QueryHandler(GetListRow)
export class GetListRowHandler implements IQueryHandler<GetListRow> {
  async execute({ input: { drugClass, patientId }, context }: GetListRow) {
    const { reads, now, actor } = context;
    requireTeam(drugClass, actor);
    const { cases, listContext } = await readCases({ reads, now, drugClass, patientIds: [patientId] });
    if (!cases[0]) throw notFound('patient');
    return listRowOf(cases[0], listContext);
  }
}

export class ListEarlierNotes extends queryFor(listEarlierNotes) {}

@QueryHandler(ListEarlierNotes)
export class ListEarlierNotesHandler implements IQueryHandler<ListEarlierNotes> {
  constructor(private readonly streams: Streams) {}

  async execute({ input: { drugClass, patientId }, context }: ListEarlierNotes) {
    const { reads, actor } = context;
    requireTeam(drugClass, actor);
    const charts = await ChartReads.of(reads, [patientId]);
    if (!(await readBanners(charts, [patientId])).has(patientId)) throw notFound('patient');
    const ids = charts.idsOf(patientId);
    const rounds = await Promise.all(
      ids.map((id) => this.streams.history(roundStream, roundIdOf(drugClass, id), context)),
    );
    const assessments = await reads
      .from(vteRecords)
      .select(['id', 'version', 'state'])
      .where('patientId', '=', anyOf(ids))
      .where('inError', '=', false)
      .orderBy('ordinal')
      .execute();
    return { patientId, notes: earlierNotes(rounds.flat(), await reads.open(assessments.map(flatRecord))) };
  }
}
