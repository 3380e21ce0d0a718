import { Module } from '@nestjs/common';
import { ipuStream } from '#ipu/domain';
import { PatientsModule } from '#patients/server';
import type { Area } from '#platform/catalogue';
import { Presence } from '#platform/presence';
import { ipuRecords } from '#projections/ipu';
import { ApproverController } from './approver.controller.js';
import { AttachmentsController } from './attachments.controller.js';
import { ChangeIpuHandler, RequestIpuHandler } from './ipu.commands.js';
import { IpuController } from './ipu.controller.js';
import { GetIpuHandler, GetListingPromptsHandler, IpuLists } from './ipu.queries.js';
import { TellHandler, ipuNews } from './tell.job.js';
import { TimerHandler, ipuTimers } from './timer.job.js';

export { ChangeIpu, RequestIpu } from './ipu.commands.js';

@Module({
  imports: [PatientsModule],
  controllers: [IpuController, ApproverController, AttachmentsController],
  providers: [
    ...[RequestIpuHandler, ChangeIpuHandler, GetIpuHandler, GetListingPromptsHandler],
    ...[IpuLists, TellHandler, TimerHandler, Presence],
  ],
})
class IpuModule {}

export const ipuArea: Area = {
  module: IpuModule,
  streams: [ipuStream],
  projections: [ipuRecords],
  reactions: [ipuNews, ipuTimers],
};
