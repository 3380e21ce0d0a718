import { Module } from '@nestjs/common';
import { ipuStream } from '#ipu/domain';
import { PatientsModule } from '#patients/server';
import type { Area } from '#platform/catalogue';
import { ipuRecords } from '#projections/ipu';
import { RequestIpuHandler, SetIpuApprovalHandler } from './ipu.commands.js';
import { IpuController } from './ipu.controller.js';
import { GetIpuHandler, IpuLists } from './ipu.queries.js';

export { RequestIpu, SetIpuApproval } from './ipu.commands.js';

@Module({
  imports: [PatientsModule],
  controllers: [IpuController],
  providers: [RequestIpuHandler, SetIpuApprovalHandler, GetIpuHandler, IpuLists],
})
class IpuModule {}

export const ipuArea: Area = { module: IpuModule, streams: [ipuStream], projections: [ipuRecords] };
