import { Module } from '@nestjs/common';
import { Moments } from '#audit/server';
import type { Area } from '#platform/catalogue';
import { routesIn } from '#platform/http';
import * as projections from '#projections/reports';
import { backtestStream, prevalenceAuditStream, priceListStream } from '#reports/domain';
import { reportSettingsStream, savedReportStream } from '#reports/domain';
import { compareAnswers } from './answers/compare.js';
import { failedAnswers } from './answers/failures.js';
import { AnswerKeeper } from './answers/keeper.js';
import * as backtestCommands from './backtest/backtest.commands.js';
import { ReplayDaysHandler, backtestSteps } from './backtest/backtest.job.js';
import * as backtestQueries from './backtest/backtest.queries.js';
import { PastLists } from './backtest/past-lists.js';
import { BacktestRuns } from './backtest/runs.js';
import * as feedback from './feedback.js';
import { MailReportHandler, reportMailings } from './mailing.job.js';
import * as auditCommands from './prevalence-audit.commands.js';
import * as auditQueries from './prevalence-audit.queries.js';
import * as priceList from './price-list.js';
import { ReportSources } from './report-sources.js';
import * as reportCommands from './report.commands.js';
import * as reportQueries from './report.queries.js';
import { Reporter } from './reporter.js';
import * as savedCommands from './saved-report.commands.js';
import * as savedQueries from './saved-report.queries.js';
import * as settingsCommands from './settings.commands.js';
import * as settingsQueries from './settings.queries.js';

export { addAnalyst, removeAnalyst } from './answers/analysts.js';
export { finishAnswers, startKeepingAnswers } from './answers/keeping.js';
export { redoCharts } from './answers/queue.js';
export { AnswerKeeper, compareAnswers };
export { LinkPrescriber } from './feedback.js';
export { TakeCensus } from './prevalence-audit.commands.js';
export { UploadPrices } from './price-list.js';
export { PublishAntibiogram } from './report.commands.js';
export { GetReport } from './report.queries.js';
export { ChooseTreatments, DefineScore, LayOutSurveillance, SetTargets } from './settings.commands.js';

const { controllers, handlers } = routesIn(
  reportCommands,
  reportQueries,
  settingsCommands,
  settingsQueries,
  savedCommands,
  savedQueries,
  auditCommands,
  auditQueries,
  backtestCommands,
  backtestQueries,
  feedback,
  priceList,
);

@Module({
  controllers,
  providers: [
    ...handlers,
    AnswerKeeper,
    ReportSources,
    Reporter,
    MailReportHandler,
    Moments,
    PastLists,
    BacktestRuns,
    ReplayDaysHandler,
  ],
})
class ReportsModule {}

export const reportsArea: Area = {
  module: ReportsModule,
  streams: [savedReportStream, reportSettingsStream, prevalenceAuditStream, priceListStream, backtestStream],
  projections: Object.values(projections),
  reactions: [reportMailings, feedback.feedbackMailings, backtestSteps],
  comparisons: [compareAnswers],
  failureChecks: [failedAnswers],
};
