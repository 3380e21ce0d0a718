import { Global, Module } from '@nestjs/common';
import { healthServiceStream } from '#health-services/domain';
import type { Area } from '#platform/catalogue';
import { healthServiceRecords } from '#projections/health-services';
import { HealthServicesController } from './health-services.controller.js';
import { PublicFiles } from './public-files.js';
import { ServiceDirectory } from './service-directory.js';
import { SettingsChecks } from './settings-checks.js';
import * as commands from './settings.commands.js';

export * from './public-files.js';
export * from './service-directory.js';
export * from './service-settings.js';
export * from './settings-checks.js';

@Global()
@Module({
  controllers: [HealthServicesController],
  providers: [
    ServiceDirectory,
    PublicFiles,
    commands.SaveServiceSettingsHandler,
    SettingsChecks,
    commands.SaveStatusWordsHandler,
    commands.SaveSiteHandler,
    commands.DeleteSiteHandler,
    commands.AssignSiteAddressHandler,
  ],
  exports: [ServiceDirectory, PublicFiles, SettingsChecks],
})
class HealthServicesModule {}

export const healthServicesArea: Area = {
  module: HealthServicesModule,
  streams: [healthServiceStream],
  projections: [healthServiceRecords],
};
