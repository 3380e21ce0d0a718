import { Module } from '@nestjs/common';
import { PatientsModule } from '#patients/server';
import type { Area } from '#platform/catalogue';
import { Nudges } from '#platform/live';
import { Presence } from '#platform/presence';
import * as projections from '#projections/stewardship';
import * as domain from '#stewardship/domain';
import { AlertsController } from './alerts.controller.js';
import { CheckFlagsHandler, TellOfAlertHandler, alertNews, chartNews } from './alerts.job.js';
import { ApprovalCodes } from './approval-codes.js';
import { ApprovalController } from './approval.controller.js';
import { ApprovalLists, CheckCodeHandler } from './approval.queries.js';
import { AssessmentController } from './assessment.controller.js';
import { ChangeEntryHandler, MakeEntryHandler } from './change.js';
import { InterventionLists } from './intervention-lists.js';
import { InterventionController } from './intervention.controller.js';
import { PanelController } from './panel.controller.js';
import { ListPatientInterventionsHandler, PatientInterventionsController } from './patient-interventions.js';
import { NoteOnRoundHandler } from './round.commands.js';
import { RoundController } from './round.controller.js';
import { RowCache } from './row-cache.js';
import { StewardshipSettingsController } from './settings.controller.js';
import { GetHintUseHandler, GetRuleYieldsHandler, PreviewRuleHandler } from './settings.queries.js';
import { TaskController } from './task.controller.js';
import { TellOfApprovalHandler, TellPrescriberHandler, adviceNews, approvalNews } from './tell.job.js';
import { Viewers } from './viewers.js';
import { GetWardListHandler, wardListControllers } from './ward-list.controllers.js';

export * from './approval-codes.js';
export { CheckCode } from './approval.queries.js';
export { readCasebooks, readProgrammes } from './casebooks.js';
export * from './settings-of.js';
export { readWardList } from './ward-lists.js';

@Module({
  imports: [PatientsModule],
  controllers: [
    ...[InterventionController, PatientInterventionsController, ApprovalController, PanelController, AlertsController],
    ...[AssessmentController, TaskController, RoundController, StewardshipSettingsController, ...wardListControllers],
  ],
  providers: [
    ...[MakeEntryHandler, ChangeEntryHandler, ListPatientInterventionsHandler, InterventionLists],
    ...[ApprovalCodes, ApprovalLists, CheckCodeHandler, CheckFlagsHandler, TellOfAlertHandler],
    ...[GetWardListHandler, RowCache, NoteOnRoundHandler, Viewers, Presence, Nudges],
    ...[PreviewRuleHandler, GetRuleYieldsHandler, GetHintUseHandler, TellOfApprovalHandler, TellPrescriberHandler],
  ],
  exports: [ApprovalCodes],
})
export class StewardshipModule {}

export const stewardshipArea: Area = {
  module: StewardshipModule,
  streams: [
    ...[domain.interventionStream, domain.approvalStream, domain.appropriatenessStream, domain.vteStream],
    ...[domain.taskStream, domain.roundStream, domain.stewardshipSettingsStream, domain.alertsStream],
  ],
  projections: Object.values(projections),
  reactions: [approvalNews, adviceNews, chartNews, alertNews],
};
