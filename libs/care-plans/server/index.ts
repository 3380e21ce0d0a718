import { Module } from '@nestjs/common';
import { planStream, templateStream } from '#care-plans/domain';
import type { Area } from '#platform/catalogue';
import { alertFacts, planRecords, pointFacts, templateRecords } from '#projections/care-plans';
import { Links } from './links.js';
import { MyCareController } from './my-care.controller.js';
import { ChangePlanHandler } from './plan.commands.js';
import { AlertList, PlanList } from './plan.lists.js';
import { PlansController } from './plans.controller.js';
import { Plans } from './plans.js';
import { RunHandler, chartRuns, planRuns, surveyRuns } from './run.job.js';
import { TellHandler, alertNews } from './tell.job.js';
import { TemplatesController } from './templates.controller.js';

export { ChangePlan } from './plan.commands.js';
export { planIdOf } from './plans.js';

@Module({
  controllers: [PlansController, TemplatesController, MyCareController],
  providers: [Plans, Links, ChangePlanHandler, PlanList, AlertList, RunHandler, TellHandler],
})
class CarePlansModule {}

export const carePlansArea: Area = {
  module: CarePlansModule,
  streams: [planStream, templateStream],
  projections: [planRecords, templateRecords, alertFacts, pointFacts],
  reactions: [planRuns, chartRuns, surveyRuns, alertNews],
};
