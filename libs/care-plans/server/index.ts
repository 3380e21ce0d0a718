import { Module } from '@nestjs/common';
import { planStream, templateStream } from '#care-plans/domain';
import type { Area } from '#platform/catalogue';
import { routesIn } from '#platform/http';
import { alertFacts, planRecords, pointFacts, templateRecords } from '#projections/care-plans';
import { CareTemplates } from './care-templates.js';
import { Links } from './links.js';
import * as myCareCommands from './my-care.commands.js';
import { MyCareController } from './my-care.controller.js';
import * as myCareQueries from './my-care.queries.js';
import { PlanEditor } from './plan-editor.js';
import { AlertList, PlanList } from './plan.lists.js';
import * as plansCommands from './plans.commands.js';
import { Plans } from './plans.js';
import * as plansQueries from './plans.queries.js';
import { RunHandler, chartRuns, planRuns, surveyRuns } from './run.job.js';
import { TellHandler, alertNews } from './tell.job.js';
import * as templatesCommands from './templates.commands.js';
import * as templatesQueries from './templates.queries.js';

export { PlanEditor, type PlanDecision } from './plan-editor.js';
export { planIdOf } from './plans.js';

const { controllers, handlers } = routesIn(
  myCareCommands,
  myCareQueries,
  plansCommands,
  plansQueries,
  templatesCommands,
  templatesQueries,
);

@Module({
  controllers: [MyCareController, ...controllers],
  providers: [...handlers, Plans, Links, PlanEditor, CareTemplates, PlanList, AlertList, RunHandler, TellHandler],
  exports: [PlanEditor],
})
export class CarePlansModule {}

export const carePlansArea: Area = {
  module: CarePlansModule,
  streams: [planStream, templateStream],
  projections: [planRecords, templateRecords, alertFacts, pointFacts],
  reactions: [planRuns, chartRuns, surveyRuns, alertNews],
};
