import { Module } from '@nestjs/common';
import { PatientsModule } from '#patients/server';
import type { Area } from '#platform/catalogue';
import * as projections from '#projections/upkeep';
import { disposalStream, retentionStream, upkeepTaskStream } from '#upkeep/domain';
import { WarnOfCertificateHandler, certificateWarnings } from './certificate-warning.job.js';
import { DecideDisposalHandler, SetRetentionHandler } from './disposal.commands.js';
import { DisposalsController } from './disposals.controller.js';
import { EraseHandler, erasures } from './erase.job.js';
import { FeedHealth } from './feed-health.js';
import { SetupController } from './setup.controller.js';
import { RequestUpkeepHandler, RunTaskHandler, upkeepTasks } from './task.job.js';
import { ToolsController } from './tools.controller.js';

@Module({
  imports: [PatientsModule],
  controllers: [SetupController, ToolsController, DisposalsController],
  providers: [
    DecideDisposalHandler,
    SetRetentionHandler,
    EraseHandler,
    RequestUpkeepHandler,
    RunTaskHandler,
    WarnOfCertificateHandler,
    FeedHealth,
  ],
})
class UpkeepModule {}

export const upkeepArea: Area = {
  module: UpkeepModule,
  streams: [retentionStream, disposalStream, upkeepTaskStream],
  projections: Object.values(projections),
  reactions: [erasures, upkeepTasks, certificateWarnings],
};
