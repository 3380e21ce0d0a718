import { randomUUID } from 'node:crypto';
import { Controller } from '@nestjs/common';
import { allowsPersonalLogin, fullUsername } from '#health-services/domain';
import { ServiceDirectory } from '#health-services/server';
import { RESET_ANSWER, requestReset, resendVerification, resetPassword, signUp, verifyEmail } from '#identity/contract';
import { verify } from '#identity/domain';
import { Refusal, SYSTEM, dayOf, invalidInput } from '#kernel';
import { Call, Incoming, type CallTo } from '#platform/http';
import { Clock } from '#platform/time';
import { Accounts, type KnownAccount } from './accounts.js';
import { AccountMail } from './account-mail.js';
import { Limits, tooManyRequests } from './limits.js';
import { OneTimeCodes } from './one-time-codes.js';
import { Passwords, hashPassword } from './passwords.js';
import { Sessions } from './sessions.js';

const ALREADY_THERE =
  'Someone asked for an account with your address, which has one. If it was you, reset your password.';

/** What someone without a session may ask for by e-mail. No answer says whether an address has an account. */
@Controller()
export class SignUpController {
  constructor(
    private readonly accounts: Accounts,
    private readonly passwords: Passwords,
    private readonly codes: OneTimeCodes,
    private readonly mail: AccountMail,
    private readonly sessions: Sessions,
    private readonly limits: Limits,
    private readonly directory: ServiceDirectory,
    private readonly clock: Clock,
  ) {}

  /** It takes no phone number, or whoever typed in another's address would hold both factors. */
  @Call(signUp)
  async signUp(@Incoming() { input: { healthServiceId, password, ...details }, visitor }: CallTo<typeof signUp>) {
    await this.limits.admit(visitor, 'mail');
    const now = this.clock.now();
    const service = await this.directory.find(healthServiceId);
    if (!service) throw invalidInput([{ field: 'healthServiceId', message: 'Choose your health service' }]);
    if (!allowsPersonalLogin(this.directory.profile, dayOf(now, service.timeZone))) {
      throw new Refusal('PERSONAL_LOGIN_CLOSED', 'Accounts here are made by an administrator. Ask yours.', 403);
    }
    const passwordHash = await hashPassword(password);
    const context = { healthServiceId, actor: SYSTEM, now, correlationId: randomUUID() };
    try {
      const wanted = { ...details, privileges: [], requested: true };
      const { id, state } = await this.accounts.create(wanted, context, { mustBeNew: true });
      await this.passwords.keep(id, passwordHash);
      await this.mail.sendLink({ ...state, id, healthServiceId }, 'verify');
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'EMAIL_TAKEN')) throw error;
      const owner = await this.reachable(details.email);
      if (owner) await this.mail.send(owner, 'You already have a Wardlight account', ALREADY_THERE);
    }
    return {};
  }

  @Call(verifyEmail)
  async verify(@Incoming() call: CallTo<typeof verifyEmail>) {
    await this.accounts.record(await this.followLink(call, 'verify'), verify);
    return {};
  }

  @Call(resendVerification)
  async resend(@Incoming() { input, visitor }: CallTo<typeof resendVerification>) {
    const email = fullUsername(input.email, this.directory.profile);
    const account = await this.limits.countingFailures(visitor, () => this.passwords.check(email, input.password));
    if (account.verified) throw new Refusal('ALREADY_VERIFIED', 'This address is verified. Log in.', 409);
    if (!(await this.mail.mayBother(account))) throw tooManyRequests();
    await this.mail.sendLink(account, 'verify');
    return {};
  }

  @Call(requestReset)
  async requestReset(@Incoming() { input, visitor }: CallTo<typeof requestReset>) {
    await this.limits.admit(visitor, 'mail');
    const account = await this.reachable(fullUsername(input.email, this.directory.profile));
    if (account) await this.mail.sendLink(account, 'reset');
    return { message: RESET_ANSWER };
  }

  @Call(resetPassword)
  async reset(@Incoming() call: CallTo<typeof resetPassword>) {
    const account = await this.followLink(call, 'reset');
    await this.passwords.change(account, call.input.newPassword);
    await this.codes.cancelAll(account.id);
    await this.sessions.end({ subjectId: account.id });
    await this.accounts.record(account, verify);
    return {};
  }

  private async reachable(email: string): Promise<KnownAccount | undefined> {
    const account = await this.accounts.find({ email });
    return account && !account.deactivated && (await this.mail.mayBother(account)) ? account : undefined;
  }

  private followLink({ input, visitor }: CallTo<typeof verifyEmail>, purpose: 'verify' | 'reset') {
    return this.limits.countingFailures(visitor, async () => {
      const isRight = (await this.codes.redeem(input.userID, purpose, input.uniqueString)) === 'right';
      const account = isRight ? await this.accounts.find({ id: input.userID }) : undefined;
      if (account && !account.deactivated) return account;
      throw new Refusal(
        'LINK_EXPIRED',
        'This link has expired or has been used. Ask for a new one at the login page.',
        410,
      );
    });
  }
}
