import { Module } from '@nestjs/common';
import { JwtModule } from '@nestjs/jwt';
import { cdsClientStream } from '#cds-hooks/domain';
import { PatientsModule } from '#patients/server';
import type { Area } from '#platform/catalogue';
import { routesIn } from '#platform/http';
import { cdsClientRecords } from '#projections/cds-hooks';
import { Adviser } from './adviser.js';
import * as clientsCommands from './clients.commands.js';
import * as clientsQueries from './clients.queries.js';
import { HooksController } from './hooks.controller.js';
import * as hooksQueries from './hooks.queries.js';

export { TrustCdsClient } from './clients.commands.js';

const { controllers, handlers } = routesIn(clientsCommands, clientsQueries, hooksQueries);

@Module({
  imports: [JwtModule.register({}), PatientsModule],
  controllers: [HooksController, ...controllers],
  providers: [...handlers, Adviser],
})
class CdsHooksModule {}

export const cdsHooksArea: Area = {
  module: CdsHooksModule,
  streams: [cdsClientStream],
  projections: [cdsClientRecords],
};
