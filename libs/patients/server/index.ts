import { Module } from '@nestjs/common';
import { chartStream } from '#patients/domain';
import type { Area } from '#platform/catalogue';
import { routesIn } from '#platform/http';
import * as projections from '#projections/patients';
import * as byHandCommands from './by-hand.commands.js';
import { ChartEditor } from './by-hand.commands.js';
import { Charts } from './charts.js';
import * as disagreements from './disagreements.js';
import * as patientsQueries from './patients.queries.js';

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

const { controllers, handlers } = routesIn(byHandCommands, disagreements, patientsQueries);

@Module({
  controllers,
  providers: [...handlers, Charts, ChartEditor],
  exports: [Charts],
})
export class PatientsModule {}

export const patientsArea: Area = {
  module: PatientsModule,
  streams: [chartStream],
  projections: Object.values(projections),
};
