import { Injectable } from '@nestjs/common';
import type { SecondFactor } from '#health-services/contract';
import { ServiceDirectory } from '#health-services/server';
import { Refusal, invalidInput } from '#kernel';
import { Messenger } from '#platform/messaging';
import { pause } from '#platform/time';
import { Accounts, type KnownAccount } from './accounts.js';
import { AuthenticatorApps } from './authenticator-apps.js';
import { CODE_MINUTES, AccountMail } from './account-mail.js';
import { OneTimeCodes, type Purpose } from './one-time-codes.js';
import { Passwords } from './passwords.js';

const NO_NUMBER =
  "Sorry, we can't find a valid mobile number on file for your account. Choose another method, then add one in your profile.";
const WAY_OUT = 'Choose another method, or ask your administrator.';
const CARRIER_WAIT_MS = 5000;
const OVER = 'Your login has expired or two factor verification has failed. You will need to log in again.';

@Injectable()
export class SecondFactors {
  constructor(
    private readonly accounts: Accounts,
    private readonly apps: AuthenticatorApps,
    private readonly codes: OneTimeCodes,
    private readonly mail: AccountMail,
    private readonly passwords: Passwords,
    private readonly directory: ServiceDirectory,
    private readonly messenger: Messenger,
  ) {}

  /** Asks for the second factor. Someone who has no authenticator yet must first give a code from their e-mail. */
  async challenge(account: KnownAccount, purpose: Purpose, method: SecondFactor) {
    const { phone, authenticatorKey } = await this.accounts.credentialsOf(account.id);
    if (!this.directory.profile.secondFactors.includes(method)) {
      throw invalidInput([{ field: 'authenticationType', message: 'This method is not offered here' }]);
    }
    if (method === 'authenticator' && authenticatorKey) {
      await this.codes.keep(account.id, purpose, null, CODE_MINUTES);
      return { requiresAuthenticatorSetup: false };
    }
    const byText = method === 'mobile';
    if (byText && !phone) throw new Refusal('NO_MOBILE_NUMBER', NO_NUMBER, 403);
    if (!this.messenger.canSend(byText ? 'sms' : 'email')) {
      const cause = `${byText ? 'Text messages have' : 'E-mail has'} not been set up here.`;
      throw new Refusal('CANNOT_SEND_CODE', `${cause} ${WAY_OUT}`, 503);
    }
    await this.mail.sendCode(account, purpose, byText ? phone : null);
    return { requiresAuthenticatorSetup: method === 'authenticator' };
  }

  /** This login has no token with which to ask after its code, so it waits a little to hear whether that was refused. */
  async challengeToRenew(account: KnownAccount, method: SecondFactor): Promise<undefined> {
    const { requiresAuthenticatorSetup } = await this.challenge(account, 'renew', method);
    if (method === 'authenticator' && !requiresAuthenticatorSetup) return;
    for (let waitedMs = 0; waitedMs < CARRIER_WAIT_MS; waitedMs += 100) {
      const fate = await this.mail.fateOf(account.id);
      if (fate?.status === 'failed')
        throw new Refusal('CANNOT_SEND_CODE', `Your code was not sent. ${fate.failure} ${WAY_OUT}`, 503);
      if (fate?.status === 'sent') return;
      await pause(100);
    }
  }

  /** A recovery code answers any challenge. */
  async check(account: KnownAccount, purpose: Purpose, typed: string): Promise<void> {
    const code = typed.replace(/\s/g, '');
    const orElse = async (wasSent: boolean) =>
      (!wasSent && (await this.apps.accepts(account.id, code))) || this.apps.acceptsRecoveryCode(account.id, code);
    const verdict = await this.passwords.tryingCode(account, () =>
      this.codes.redeem(account.id, purpose, code, orElse),
    );
    if (verdict === 'wrong') throw new Refusal('WRONG_CODE', 'Invalid verification code. Please try again.', 400);
    if (verdict === 'over') throw new Refusal('SECOND_FACTOR_FAILED', OVER, 401);
  }
}
