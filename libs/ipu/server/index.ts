import { Module } from '@nestjs/common';
import { ipuStream } from '#ipu/domain';
import { PatientsModule } from '#patients/server';
import type { Area } from '#platform/catalogue';
import { routesIn } from '#platform/http';
import { Presence } from '#platform/presence';
import { ipuRecords } from '#projections/ipu';
import * as approverCommands from './approver.commands.js';
import * as attachmentsCommands from './attachments.commands.js';
import * as attachmentsQueries from './attachments.queries.js';
import * as ipuCommands from './ipu.commands.js';
import * as ipuQueries from './ipu.queries.js';
import { IpuLists } from './ipu.queries.js';
import { TellHandler, ipuNews } from './tell.job.js';
import { TimerHandler, ipuTimers } from './timer.job.js';

export { changeIpu, type IpuDecision } from './change-ipu.js';
export { RequestIpu } from './ipu.commands.js';

const { controllers, handlers } = routesIn(
  approverCommands,
  attachmentsCommands,
  attachmentsQueries,
  ipuCommands,
  ipuQueries,
);

@Module({
  imports: [PatientsModule],
  controllers,
  providers: [...handlers, IpuLists, TellHandler, TimerHandler, Presence],
})
class IpuModule {}

export const ipuArea: Area = {
  module: IpuModule,
  streams: [ipuStream],
  projections: [ipuRecords],
  reactions: [ipuNews, ipuTimers],
};
