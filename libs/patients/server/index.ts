import { Module } from '@nestjs/common';
import { chartStream } from '#patients/domain';
import type { Area } from '#platform/catalogue';
import * as projections from '#projections/patients';
import { Charts } from './charts.js';
import { PatientsController } from './patients.controller.js';
import { FindPatientsHandler, GetPatientHandler } from './patients.queries.js';

export * from './chart-reads.js';
export { Charts };

@Module({
  controllers: [PatientsController],
  providers: [Charts, FindPatientsHandler, GetPatientHandler],
  exports: [Charts],
})
export class PatientsModule {}

export const patientsArea: Area = {
  module: PatientsModule,
  streams: [chartStream],
  projections: Object.values(projections),
};
