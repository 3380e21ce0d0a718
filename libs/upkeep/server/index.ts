import { Module } from '@nestjs/common';
import { PatientsModule } from '#patients/server';
import type { Area } from '#platform/catalogue';
import { routesIn } from '#platform/http';
import * as projections from '#projections/upkeep';
import { disposalStream, retentionStream, upkeepTaskStream } from '#upkeep/domain';
import { WarnOfCertificateHandler, certificateWarnings } from './certificate-warning.job.js';
import * as disposalsCommands from './disposals.commands.js';
import { Disposals } from './disposals.js';
import * as disposalsQueries from './disposals.queries.js';
import { EraseHandler, erasures } from './erase.job.js';
import { FeedHealth } from './feed-health.js';
import * as setupQueries from './setup.queries.js';
import * as taskJob from './task.job.js';
import { upkeepTasks } from './task.job.js';
import * as toolsCommands from './tools.commands.js';
import * as toolsQueries from './tools.queries.js';

const { controllers, handlers } = routesIn(
  disposalsCommands,
  disposalsQueries,
  setupQueries,
  taskJob,
  toolsCommands,
  toolsQueries,
);

@Module({
  imports: [PatientsModule],
  controllers,
  providers: [...handlers, Disposals, EraseHandler, WarnOfCertificateHandler, FeedHealth],
})
class UpkeepModule {}

export const upkeepArea: Area = {
  module: UpkeepModule,
  streams: [retentionStream, disposalStream, upkeepTaskStream],
  projections: Object.values(projections),
  reactions: [erasures, upkeepTasks, certificateWarnings],
};
