import { Module } from '@nestjs/common';
import { healthServiceStream } from '#health-services/domain';
import type { Area } from '#platform/catalogue';
import { healthServiceRecords } from '#projections/health-services';
import { HealthServicesController } from './health-services.controller.js';

export * from './service-settings.js';

@Module({ controllers: [HealthServicesController] })
class HealthServicesModule {}

export const healthServicesArea: Area = {
  module: HealthServicesModule,
  streams: [healthServiceStream],
  projections: [healthServiceRecords],
};
