import { Module } from '@nestjs/common';
import { PatientsModule } from '#patients/server';
import type { Area } from '#platform/catalogue';
import { routesIn } from '#platform/http';
import { ListRefresher } from '#platform/live';
import { Presence } from '#platform/presence';
import * as projections from '#projections/stewardship';
import * as domain from '#stewardship/domain';
import * as alertsCommands from './alerts.commands.js';
import { CheckFlagsHandler, TellOfAlertHandler, alertNews, chartNews } from './alerts.job.js';
import * as alertsQueries from './alerts.queries.js';
import { ApprovalCodes } from './approval-codes.js';
import * as approvalCommands from './approval.commands.js';
import * as approvalQueries from './approval.queries.js';
import { ApprovalLists } from './approval.queries.js';
import * as assessmentCommands from './assessment.commands.js';
import * as assessmentQueries from './assessment.queries.js';
import { InterventionLists } from './intervention-lists.js';
import * as interventionCommands from './intervention.commands.js';
import * as interventionQueries from './intervention.queries.js';
import * as panelQueries from './panel.queries.js';
import * as timelineQueries from './timeline.queries.js';
import * as roundCommands from './round.commands.js';
import * as roundQueries from './round.queries.js';
import { RowCache } from './row-cache.js';
import * as settingsCommands from './settings.commands.js';
import * as settingsQueries from './settings.queries.js';
import * as taskCommands from './task.commands.js';
import { TellOfApprovalHandler, TellPrescriberHandler, adviceNews, approvalNews } from './tell.job.js';
import { Viewers } from './viewers.js';
import * as wardListQueries from './ward-list.queries.js';

export * from './approval-codes.js';
export { CheckCode } from './approval.queries.js';
export { candidatesFor, policyOf, readCases, readOpenOrders, readProgrammes } from './cases.js';
export * from './settings-of.js';
export { readStay } from './stay-timelines.js';
export { readWardList } from './ward-lists.js';

const { controllers, handlers } = routesIn(
  alertsCommands,
  alertsQueries,
  approvalCommands,
  approvalQueries,
  assessmentCommands,
  assessmentQueries,
  interventionCommands,
  interventionQueries,
  panelQueries,
  timelineQueries,
  roundCommands,
  roundQueries,
  settingsCommands,
  settingsQueries,
  taskCommands,
  wardListQueries,
);

@Module({
  imports: [PatientsModule],
  controllers,
  providers: [
    ...handlers,
    InterventionLists,
    ApprovalCodes,
    ApprovalLists,
    CheckFlagsHandler,
    TellOfAlertHandler,
    RowCache,
    Viewers,
    Presence,
    ListRefresher,
    TellOfApprovalHandler,
    TellPrescriberHandler,
  ],
  exports: [ApprovalCodes],
})
export class StewardshipModule {}

export const stewardshipArea: Area = {
  module: StewardshipModule,
  streams: [
    domain.interventionStream,
    domain.approvalStream,
    domain.appropriatenessStream,
    domain.vteStream,
    domain.taskStream,
    domain.roundStream,
    domain.stewardshipSettingsStream,
    domain.alertsStream,
  ],
  projections: Object.values(projections),
  reactions: [approvalNews, adviceNews, chartNews, alertNews],
};
