import { Module } from '@nestjs/common';
import { chartStream } from '#patients/domain';
import type { Area } from '#platform/catalogue';
import * as projections from '#projections/patients';
import { BY_HAND_PROVIDERS } from './by-hand.commands.js';
import { Charts } from './charts.js';
import { ListDisagreementsHandler } from './disagreements.js';
import { PatientsController } from './patients.controller.js';
import {
  FindByNumberHandler,
  FindPatientsHandler,
  GetChartHandler,
  GetChartPageHandler,
  GetPatientHandler,
} from './patients.queries.js';

export * from './across-charts.js';
export * from './banners.js';
export * from './chart-parts.js';
export * from './chart-reads.js';
export * from './counted-charts.js';
export * from './order-history.js';
export * from './whole-chart.js';
export * from './withdrawals.js';
export { FindPatients } from './patients.queries.js';
export { Charts };

@Module({
  controllers: [PatientsController],
  providers: [
    Charts,
    FindPatientsHandler,
    FindByNumberHandler,
    GetPatientHandler,
    GetChartHandler,
    GetChartPageHandler,
    ListDisagreementsHandler,
    ...BY_HAND_PROVIDERS,
  ],
  exports: [Charts],
})
export class PatientsModule {}

export const patientsArea: Area = {
  module: PatientsModule,
  streams: [chartStream],
  projections: Object.values(projections),
};
