import { Controller } from '@nestjs/common';
import { allowsPersonalLogin, fullUsername } from '#health-services/domain';
import { ServiceDirectory } from '#health-services/server';
import {
  announceDevice,
  getCodeFate,
  logIn,
  refreshSession,
  renewPassword,
  verifySecondFactor,
} from '#identity/contract';
import { Refusal, dayOf, notSignedIn } from '#kernel';
import { Call, Incoming, type CallTo } from '#platform/http';
import { Clock } from '#platform/time';
import { Accounts, type KnownAccount } from './accounts.js';
import { Devices } from './devices.js';
import { AccountMail } from './account-mail.js';
import { Limits } from './limits.js';
import { Passwords, refuseSamePassword } from './passwords.js';
import { SecondFactors } from './second-factors.js';
import { Sessions, flagsOf } from './sessions.js';

/** Personal login. A password gives a token that opens nothing but the second factor, which gives the session. */
@Controller()
export class LoginController {
  constructor(
    private readonly accounts: Accounts,
    private readonly passwords: Passwords,
    private readonly factors: SecondFactors,
    private readonly sessions: Sessions,
    private readonly devices: Devices,
    private readonly mail: AccountMail,
    private readonly limits: Limits,
    private readonly directory: ServiceDirectory,
    private readonly clock: Clock,
  ) {}

  @Call(logIn)
  async logIn(@Incoming() call: CallTo<typeof logIn>) {
    const { account, deviceId } = await this.admit(call);
    const method = call.input.authenticationType ?? this.directory.profile.defaultSecondFactor;
    if (await this.passwords.isTooOld(account.id)) return this.factors.challengeToRenew(account, method);

    const { id, ...grant } = await this.sessions.start(account, { kind: 'secondFactor', deviceId });
    const { healthServiceId: healthServiceID, privileges } = account;
    const pathwayBuilder = privileges.includes('pathwayBuilder');
    const loggedUser = { healthServiceID, pathwayBuilder, privileges: flagsOf(privileges) };
    return { ...grant, ...(await this.factors.challenge(account, `login ${id}`, method)), loggedUser };
  }

  @Call(verifySecondFactor)
  async verify(@Incoming() { input, context, visitor }: CallTo<typeof verifySecondFactor>) {
    const account = await this.accounts.read(context.healthServiceId, context.actor.id);
    const [login] = await this.sessions.open({ id: context.sessionId });
    if (!login) throw notSignedIn();
    await this.factors.check(account, `login ${login.id}`, input.code);
    await this.sessions.end({ id: login.id });
    return this.sessions.start(account, { deviceId: login.deviceId, browser: visitor.browser });
  }

  @Call(getCodeFate)
  async codeFate(@Incoming() { context }: CallTo<typeof getCodeFate>) {
    return { letter: await this.mail.fateOf(context.actor.id) };
  }

  @Call(renewPassword)
  async renew(@Incoming() call: CallTo<typeof renewPassword>) {
    refuseSamePassword(call.input);
    const { account, deviceId } = await this.admit(call);
    await this.factors.check(account, 'renew', call.input.code);
    await this.passwords.change(account, call.input.newPassword);
    await this.sessions.end({ subjectId: account.id });
    return this.sessions.start(account, { deviceId, browser: call.visitor.browser });
  }

  @Call(announceDevice)
  async announce(@Incoming() { input, visitor }: CallTo<typeof announceDevice>) {
    await this.limits.admit(visitor, 'start');
    return { deviceID: await this.devices.announce(input.name) };
  }

  @Call(refreshSession)
  refresh(@Incoming() { input }: CallTo<typeof refreshSession>) {
    return this.sessions.refresh(input);
  }

  /** Whatever could tell a stranger about an account is said only after the right password. */
  private async admit({ input, visitor }: CallTo<typeof logIn> | CallTo<typeof renewPassword>) {
    const email = fullUsername(input.email, this.directory.profile);
    const account = await this.limits.countingFailures(visitor, () => this.passwords.check(email, input.password));
    if (!account.verified) {
      throw new Refusal('EMAIL_NOT_VERIFIED', 'Open the link that was sent to your e-mail address first.', 401);
    }
    if (!account.approved) {
      throw new Refusal('AWAITING_APPROVAL', "Your account is waiting for an administrator's approval.", 403);
    }
    if (!(await this.mayUsePassword(account))) {
      throw new Refusal('PERSONAL_LOGIN_CLOSED', 'Personal login is closed here. Use Health Service Login.', 403);
    }
    const deviceId = input.mobileLogin
      ? await this.devices.require(input.deviceID ?? visitor.deviceId, account.id)
      : null;
    return { account, deviceId };
  }

  /** A super administrator always may: someone has to set up single sign-on, and mend it. */
  private async mayUsePassword({ privileges, healthServiceId }: KnownAccount): Promise<boolean> {
    const timeZone = (await this.directory.find(healthServiceId))?.timeZone ?? 'UTC';
    return (
      privileges.includes('superAdmin') ||
      allowsPersonalLogin(this.directory.profile, dayOf(this.clock.now(), timeZone))
    );
  }
}
