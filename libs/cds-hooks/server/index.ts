import { Module } from '@nestjs/common';
import { JwtModule } from '@nestjs/jwt';
import { cdsClientStream } from '#cds-hooks/domain';
import { PatientsModule } from '#patients/server';
import type { Area } from '#platform/catalogue';
import { cdsClientRecords } from '#projections/cds-hooks';
import { Adviser } from './adviser.js';
import { CdsClientsController, RevokeCdsClientHandler, TrustCdsClientHandler } from './clients.controller.js';
import { HooksController } from './hooks.controller.js';

export { TrustCdsClient } from './clients.controller.js';

@Module({
  imports: [JwtModule.register({}), PatientsModule],
  controllers: [HooksController, CdsClientsController],
  providers: [Adviser, TrustCdsClientHandler, RevokeCdsClientHandler],
})
class CdsHooksModule {}

export const cdsHooksArea: Area = {
  module: CdsHooksModule,
  streams: [cdsClientStream],
  projections: [cdsClientRecords],
};
