import { Controller } from '@nestjs/common';
import { possibleInpatients } from '#patients/server';
import { AccessRecord } from '#platform/access-record';
import { Call, Incoming, type CallTo } from '#platform/http';
import { accountRecords } from '#projections/identity';
import { importRecords } from '#projections/intake';
import { pathwayDraftRecords, pathwayVersionFacts } from '#projections/pathways';
import { ALL_WARD_LISTS } from '#stewardship/contract';
import { getSetup } from '#upkeep/contract';

const WARD_LISTS = ALL_WARD_LISTS.flatMap(({ live, call }) => [`live:${live.name}`, call.path]);

@Controller()
export class SetupController {
  constructor(private readonly accessRecord: AccessRecord) {}

  @Call(getSetup)
  async setup(@Incoming() { context: { reads, actor, healthServiceId } }: CallTo<typeof getSetup>) {
    const [hasColleagues, hasPathways, hasPublished, hasUploads, hasOpenedList] = await Promise.all(
      [
        reads.from(accountRecords).select('ordinal').where('id', '!=', actor.id).limit(1),
        reads.from(pathwayDraftRecords).select('ordinal').limit(1),
        reads.from(pathwayVersionFacts).select('ordinal').limit(1),
        reads.from(importRecords).select('ordinal').where('status', '=', 'applied').limit(1),
        this.accessRecord.of(healthServiceId).select('id').where('viewed', 'in', WARD_LISTS).limit(1),
      ].map(async (query) => (await query.execute()).length > 0),
    );
    // A feed, or charting by hand, does as well as an upload.
    const hasPatientData = hasUploads === true || (await possibleInpatients(reads)).length > 0;
    return { hasColleagues, hasPathways, hasPublished, hasPatientData, hasOpenedList };
  }
}
