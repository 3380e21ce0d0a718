import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { flatRecord } from '#kernel';
import { ChartReads } from '#patients/server';
import { queryFor } from '#platform/http';
import { anyOf } from '#platform/projector';
import { appropriatenessRecords } from '#projections/stewardship';
import * as calls from '#stewardship/contract';

export class ListAppropriateness extends queryFor(calls.listAppropriateness) {}

@QueryHandler(ListAppropriateness)
export class ListAppropriatenessHandler implements IQueryHandler<ListAppropriateness> {
  async execute({ input: { id }, context: { reads } }: ListAppropriateness) {
    const rows = await reads
      .from(appropriatenessRecords)
      .select(['id', 'version', 'state'])
      .where('patientId', '=', anyOf((await ChartReads.of(reads, [id])).idsOf(id)))
      .where('inError', '=', false)
      .orderBy('recordedAt', 'desc')
      .execute();
    return { assessments: await reads.open(rows.map(flatRecord)) };
  }
}
