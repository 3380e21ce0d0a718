import { Module } from '@nestjs/common';
import { PatientsModule } from '#patients/server';
import type { Area } from '#platform/catalogue';
import * as projections from '#projections/stewardship';
import * as domain from '#stewardship/domain';
import { ApprovalCodes } from './approval-codes.js';
import { ApprovalController } from './approval.controller.js';
import { ApprovalLists, CheckCodeHandler } from './approval.queries.js';
import { AssessmentController } from './assessment.controller.js';
import { ChangeEntryHandler, MakeEntryHandler } from './change.js';
import { InterventionLists } from './intervention-lists.js';
import { InterventionController } from './intervention.controller.js';
import { ListPatientInterventionsHandler, PatientInterventionsController } from './patient-interventions.js';
import { TaskController } from './task.controller.js';
import { wardListControllers } from './ward-list.controllers.js';
import { GetWardListHandler, WardListRows } from './ward-lists.js';

export * from './approval-codes.js';
export * from './settings-of.js';

@Module({
  imports: [PatientsModule],
  controllers: [
    ...[InterventionController, PatientInterventionsController, ApprovalController],
    ...[AssessmentController, TaskController, ...wardListControllers],
  ],
  providers: [
    ...[MakeEntryHandler, ChangeEntryHandler, ListPatientInterventionsHandler, InterventionLists],
    ...[ApprovalCodes, ApprovalLists, CheckCodeHandler],
    ...[GetWardListHandler, WardListRows],
  ],
  exports: [ApprovalCodes],
})
export class StewardshipModule {}

export const stewardshipArea: Area = {
  module: StewardshipModule,
  streams: [
    ...[domain.interventionStream, domain.approvalStream, domain.appropriatenessStream, domain.vteStream],
    ...[domain.taskStream, domain.roundStream, domain.stewardshipSettingsStream],
  ],
  projections: Object.values(projections),
};
