import { Module } from '@nestjs/common';
import type { Area } from '#platform/catalogue';
import { interventionRecords } from '#projections/stewardship';
import { interventionStream } from '#stewardship/domain';
import { InterventionLists } from './intervention-lists.js';
import { RecordInterventionHandler, RecordOutcomeHandler } from './intervention.commands.js';
import { InterventionController } from './intervention.controller.js';
import { ListPatientInterventionsHandler, PatientInterventionsController } from './patient-interventions.js';
import { wardListControllers } from './ward-list.controllers.js';
import { GetWardListHandler, WardListRows } from './ward-lists.js';

export { RecordIntervention, RecordOutcome } from './intervention.commands.js';

@Module({
  controllers: [InterventionController, PatientInterventionsController, ...wardListControllers],
  providers: [
    ListPatientInterventionsHandler,
    RecordInterventionHandler,
    RecordOutcomeHandler,
    InterventionLists,
    GetWardListHandler,
    WardListRows,
  ],
})
class StewardshipModule {}

export const stewardshipArea: Area = {
  module: StewardshipModule,
  streams: [interventionStream],
  projections: [interventionRecords],
};
