import { Controller } from '@nestjs/common';
import * as calls from '#identity/contract';
import { Call, Incoming, type CallContext, type CallTo } from '#platform/http';
import { Accounts } from './accounts.js';
import { AuthenticatorApps } from './authenticator-apps.js';
import { AccountMail } from './account-mail.js';
import { OneTimeCodes } from './one-time-codes.js';
import { Passwords, refuseSamePassword } from './passwords.js';
import { Profiles } from './profiles.js';
import { Sessions } from './sessions.js';

/** Each call needs a whole session, so a password alone changes no second factor. The owner is told of each change. */
@Controller()
export class ProfileController {
  constructor(
    private readonly accounts: Accounts,
    private readonly profiles: Profiles,
    private readonly passwords: Passwords,
    private readonly apps: AuthenticatorApps,
    private readonly codes: OneTimeCodes,
    private readonly sessions: Sessions,
    private readonly mail: AccountMail,
  ) {}

  @Call(calls.changePassword)
  async changePassword(@Incoming() { input, context }: CallTo<typeof calls.changePassword>) {
    refuseSamePassword(input);
    const account = await this.passwords.check((await this.own(context)).email, input.password);
    await this.passwords.change(account, input.newPassword);
    await this.codes.cancelAll(account.id);
    await this.sessions.end({ subjectId: account.id }, context.sessionId);
    await this.mail.warnOfChange(account, 'password');
    return {};
  }

  @Call(calls.endMySignIn)
  async endSignIn(@Incoming() { input, context }: CallTo<typeof calls.endMySignIn>) {
    await this.profiles.endSignIn(context.actor.id, input.signInId);
    return {};
  }

  @Call(calls.setUpAuthenticator)
  async setUp(@Incoming() { context }: CallTo<typeof calls.setUpAuthenticator>) {
    const { secret, uri } = await this.apps.propose(await this.own(context));
    const { toDataURL } = await import('qrcode');
    return { secret, qrCode: await toDataURL(uri) };
  }

  @Call(calls.confirmAuthenticator)
  async confirm(@Incoming() { input, context }: CallTo<typeof calls.confirmAuthenticator>) {
    const account = await this.own(context);
    const recoveryCodes = await this.apps.confirm(account, input.token);
    await this.mail.warnOfChange(account, 'authenticator app');
    return { recoveryCodes };
  }

  private own({ healthServiceId, actor }: CallContext) {
    return this.accounts.read(healthServiceId, actor.id);
  }
}
