import { Module } from '@nestjs/common';
import type { Area } from '#platform/catalogue';
import * as projections from '#projections/reports';
import { prevalenceAuditStream, reportSettingsStream, savedReportStream } from '#reports/domain';
import { compareAnswers } from './answers/compare.js';
import { AnswerKeeper } from './answers/keeper.js';
import { MailReportHandler, reportMailings } from './mailing.job.js';
import { ShareCensusHandler, TakeCensusHandler } from './prevalence-audit.commands.js';
import { PrevalenceAuditsController } from './prevalence-audits.controller.js';
import { ReportSources } from './report-sources.js';
import { ChangeReportSettingsHandler, PublishAntibiogramHandler } from './report.commands.js';
import * as queries from './report.queries.js';
import { Reporter } from './reporter.js';
import { ReportsController } from './reports.controller.js';
import { ChangeSavedReportHandler, SaveReportHandler } from './saved-report.commands.js';
import { SavedReportsController } from './saved-reports.controller.js';

export { addAnalyst, removeAnalyst } from './answers/analysts.js';
export { finishAnswers, startKeepingAnswers } from './answers/keeping.js';
export { redoCharts } from './answers/queue.js';
export { AnswerKeeper, compareAnswers };
export { TakeCensus } from './prevalence-audit.commands.js';
export { ChangeReportSettings, PublishAntibiogram } from './report.commands.js';
export { GetReport } from './report.queries.js';

@Module({
  controllers: [ReportsController, SavedReportsController, PrevalenceAuditsController],
  providers: [
    ...[AnswerKeeper, ReportSources, Reporter, MailReportHandler],
    ...[queries.GetReportHandler, queries.RunCustomReportHandler, queries.GetCommitteePackHandler],
    ...[queries.GetRowsBehindHandler, queries.ListGroupsHandler],
    ...[ChangeReportSettingsHandler, PublishAntibiogramHandler, SaveReportHandler, ChangeSavedReportHandler],
    ...[TakeCensusHandler, ShareCensusHandler],
  ],
})
class ReportsModule {}

export const reportsArea: Area = {
  module: ReportsModule,
  streams: [savedReportStream, reportSettingsStream, prevalenceAuditStream],
  projections: Object.values(projections),
  reactions: [reportMailings],
  comparisons: [compareAnswers],
};
