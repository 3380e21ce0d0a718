import { Global, Module } from '@nestjs/common';
import { healthServiceStream } from '#health-services/domain';
import type { Area } from '#platform/catalogue';
import { routesIn } from '#platform/http';
import { healthServiceRecords } from '#projections/health-services';
import * as healthServicesCommands from './health-services.commands.js';
import * as healthServicesQueries from './health-services.queries.js';
import { PublicFiles } from './public-files.js';
import { ServiceDirectory } from './service-directory.js';
import { SettingsChecks } from './settings-checks.js';
import * as settingsCommands from './settings.commands.js';

export * from './public-files.js';
export * from './service-directory.js';
export * from './service-settings.js';
export * from './settings-checks.js';

const { controllers, handlers } = routesIn(healthServicesCommands, healthServicesQueries, settingsCommands);

@Global()
@Module({
  controllers,
  providers: [...handlers, ServiceDirectory, PublicFiles, SettingsChecks],
  exports: [ServiceDirectory, PublicFiles, SettingsChecks],
})
class HealthServicesModule {}

export const healthServicesArea: Area = {
  module: HealthServicesModule,
  streams: [healthServiceStream],
  projections: [healthServiceRecords],
};
