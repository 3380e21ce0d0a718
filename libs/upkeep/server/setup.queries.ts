import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { possibleInpatients } from '#patients/server';
import { AccessRecord } from '#platform/access-record';
import { queryFor } from '#platform/http';
import { accountRecords } from '#projections/identity';
import { importRecords } from '#projections/intake';
import { pathwayDraftRecords, pathwayVersionFacts } from '#projections/pathways';
import { ALL_WARD_LISTS } from '#stewardship/contract';
import { getSetup } from '#upkeep/contract';

const WARD_LISTS = ALL_WARD_LISTS.flatMap(({ live, call }) => [`live:${live.name}`, call.path]);

export class GetSetup extends queryFor(getSetup) {}

@QueryHandler(GetSetup)
export class GetSetupHandler implements IQueryHandler<GetSetup> {
  constructor(private readonly accessRecord: AccessRecord) {}

  async execute({ context: { reads, actor, healthServiceId } }: GetSetup) {
    const hasRows = async (query: { execute(): Promise<unknown[]> }) => (await query.execute()).length > 0;
    const [hasColleagues, hasPathways, hasPublished, hasUploads, hasOpenedList] = await Promise.all([
      hasRows(reads.from(accountRecords).select('ordinal').where('id', '!=', actor.id).limit(1)),
      hasRows(reads.from(pathwayDraftRecords).select('ordinal').limit(1)),
      hasRows(reads.from(pathwayVersionFacts).select('ordinal').limit(1)),
      hasRows(reads.from(importRecords).select('ordinal').where('status', '=', 'applied').limit(1)),
      hasRows(this.accessRecord.of(healthServiceId).select('id').where('viewed', 'in', WARD_LISTS).limit(1)),
    ]);
    // A feed, or charting by hand, does as well as an upload.
    const hasPatientData = hasUploads || (await possibleInpatients(reads)).length > 0;
    return { hasColleagues, hasPathways, hasPublished, hasPatientData, hasOpenedList };
  }
}
