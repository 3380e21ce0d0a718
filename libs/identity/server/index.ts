import { Global, Module } from '@nestjs/common';
import { JwtModule } from '@nestjs/jwt';
import { accountStream } from '#identity/domain';
import type { Area } from '#platform/catalogue';
import { Authenticator, routesIn } from '#platform/http';
import { accountRecords } from '#projections/identity';
import * as accountCommands from './account.commands.js';
import { AccountList } from './account.list.js';
import { Accounts } from './accounts.js';
import * as adminCommands from './admin.commands.js';
import * as adminQueries from './admin.queries.js';
import { ApiTokens } from './api-tokens.js';
import { AuthenticatorApps } from './authenticator-apps.js';
import { PassportAuthenticator, SessionStrategy } from './authenticator.js';
import { Devices } from './devices.js';
import { Founder } from './founder.js';
import { Invitations } from './invitations.js';
import { AccountMail } from './account-mail.js';
import { Limits } from './limits.js';
import { LoginController } from './login.controller.js';
import { OneTimeCodes } from './one-time-codes.js';
import { Passwords, hashPassword } from './passwords.js';
import * as profileCommands from './profile.commands.js';
import { ProfileController } from './profile.controller.js';
import * as profileQueries from './profile.queries.js';
import { Profiles } from './profiles.js';
import { SecondFactors } from './second-factors.js';
import { SessionController } from './session.controller.js';
import * as sessionQueries from './session.queries.js';
import { Sessions } from './sessions.js';
import { Attempts } from './sign-on/attempts.js';
import * as signOnConfigureSignOn from './sign-on/configure-sign-on.js';
import { LinkedAccounts } from './sign-on/linked-accounts.js';
import { Providers } from './sign-on/providers.js';
import { SignOnController } from './sign-on/sign-on.controller.js';
import { SignUpController } from './sign-up.controller.js';
import { IdentityStore } from './tables.js';

export { certificatesIn } from './sign-on/certificates.js';
export type { KnownAccount } from './accounts.js';
export { Accounts, ApiTokens, AuthenticatorApps, Founder, Limits, OneTimeCodes, Passwords, Sessions, hashPassword };

const { controllers, handlers } = routesIn(
  accountCommands,
  adminCommands,
  adminQueries,
  profileCommands,
  profileQueries,
  sessionQueries,
  signOnConfigureSignOn,
);

@Global()
@Module({
  imports: [JwtModule.register({})],
  controllers: [
    LoginController,
    SignUpController,
    SignOnController,
    SessionController,
    ProfileController,
    ...controllers,
  ],
  providers: [
    ...handlers,
    IdentityStore,
    Accounts,
    AccountList,
    Profiles,
    Invitations,
    Founder,
    AccountMail,
    Limits,
    Passwords,
    OneTimeCodes,
    AuthenticatorApps,
    SecondFactors,
    Attempts,
    Providers,
    LinkedAccounts,
    Sessions,
    Devices,
    ApiTokens,
    SessionStrategy,
    { provide: Authenticator, useClass: PassportAuthenticator },
  ],
  exports: [Accounts, ApiTokens, Sessions, Passwords, Limits, Authenticator],
})
class IdentityModule {}

export const identityArea: Area = { module: IdentityModule, streams: [accountStream], projections: [accountRecords] };
