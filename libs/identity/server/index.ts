import { Global, Module } from '@nestjs/common';
import { JwtModule } from '@nestjs/jwt';
import { accountStream } from '#identity/domain';
import type { Area } from '#platform/catalogue';
import { Authenticator } from '#platform/http';
import { accountRecords } from '#projections/identity';
import { Accounts } from './accounts.js';
import { PassportAuthenticator, StaffStrategy } from './authenticator.js';
import { SessionController } from './session.controller.js';
import { GetMeHandler, SignOutHandler } from './session.handlers.js';
import { Sessions } from './sessions.js';

export { Accounts, Sessions };

@Global()
@Module({
  imports: [JwtModule.register({})],
  controllers: [SessionController],
  providers: [
    Accounts,
    Sessions,
    StaffStrategy,
    { provide: Authenticator, useClass: PassportAuthenticator },
    GetMeHandler,
    SignOutHandler,
  ],
  exports: [Accounts, Sessions, Authenticator],
})
class IdentityModule {}

export const identityArea: Area = { module: IdentityModule, streams: [accountStream], projections: [accountRecords] };
