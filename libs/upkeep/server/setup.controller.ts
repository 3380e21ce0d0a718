import { Controller } from '@nestjs/common';
import { possibleInpatients } from '#patients/server';
import { Call, Incoming, type CallTo } from '#platform/http';
import { accountRecords } from '#projections/identity';
import { importRecords } from '#projections/intake';
import { pathwayDraftRecords, pathwayVersionFacts } from '#projections/pathways';
import { getSetup } from '#upkeep/contract';

@Controller()
export class SetupController {
  @Call(getSetup)
  async setup(@Incoming() { context: { reads, actor } }: CallTo<typeof getSetup>) {
    const [hasColleagues, hasPathways, hasPublished, hasUploads] = await Promise.all(
      [
        reads.from(accountRecords).select('ordinal').where('id', '!=', actor.id).limit(1),
        reads.from(pathwayDraftRecords).select('ordinal').limit(1),
        reads.from(pathwayVersionFacts).select('ordinal').limit(1),
        reads.from(importRecords).select('ordinal').where('status', '=', 'applied').limit(1),
      ].map(async (query) => (await query.execute()).length > 0),
    );
    // A feed, or charting by hand, does as well as an upload.
    const hasPatientData = hasUploads === true || (await possibleInpatients(reads)).length > 0;
    return { hasColleagues, hasPathways, hasPublished, hasPatientData };
  }
}
