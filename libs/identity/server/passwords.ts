import { Injectable } from '@nestjs/common';
import { hash, verify } from '@node-rs/argon2';
import { LOGIN_ATTEMPTS } from '#identity/contract';
import { happened, lock, unlock } from '#identity/domain';
import { Refusal, SYSTEM, daysBefore, invalidInput, plural } from '#kernel';
import { AccessRecord, failedSignIn } from '#platform/access-record';
import { Config } from '#platform/config';
import { Accounts, type KnownAccount } from './accounts.js';
import { Limits } from './limits.js';
import type { Verdict } from './one-time-codes.js';
import { IdentityStore, randomSecret } from './tables.js';

/** The library's algorithm is argon2id. These are the least that OWASP's Password Storage Cheat Sheet advises. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };
/** In a row, over any number of logins. */
const WRONG_CODES = 10;

const lockedOut = () =>
  new Refusal(
    'LOCKED_OUT',
    'Sorry, your account has been locked out. You will have to reset your password or contact your administrator.',
    429,
  );

function loginFailed(remaining: number): Refusal {
  const opening = `Login failed. You have ${plural(remaining, 'attempt')} remaining`;
  if (remaining > 0) return new Refusal('LOGIN_FAILED', `${opening} before your account is locked.`, 400);
  const message = `${opening}, so your account is locked. Reset your password or contact your administrator.`;
  return new Refusal('LAST_LOGIN_FAILED', message, 400);
}

export const hashPassword = (password: string) => hash(password.normalize(), COST);

/** Passwords and the lockout. A try is counted before it is checked, so sending many at once gains none. */
@Injectable()
export class Passwords {
  /** Checked when there is no real hash, so that an unknown address takes as long as a known one. */
  private decoy: Promise<string> | undefined;

  constructor(
    private readonly store: IdentityStore,
    private readonly accounts: Accounts,
    private readonly limits: Limits,
    private readonly config: Config,
    private readonly accessRecord: AccessRecord,
  ) {}

  /** An unknown or deactivated address is counted, refused and locked exactly as a known one is. */
  async check(email: string, password: string): Promise<KnownAccount> {
    const tries = await this.limits.add(['password', email]);
    const account = await this.accounts.find({ email });
    if (tries > LOGIN_ATTEMPTS) throw await this.noted(account, 'Locked out', lockedOut());
    const stored = account && !account.deactivated && (await this.accounts.credentialsOf(account.id)).passwordHash;
    const decoy = (this.decoy ??= hashPassword(randomSecret()));
    const isRight = await verify(typeof stored === 'string' ? stored : await decoy, password.normalize());
    if (!account || !isRight) {
      if (account && tries === LOGIN_ATTEMPTS) await this.accounts.record(account, lock, SYSTEM);
      const cause = account?.deactivated ? 'Deactivated account' : 'Wrong password';
      throw await this.noted(account, cause, loginFailed(LOGIN_ATTEMPTS - tries));
    }
    await this.limits.clear(['password', email]);
    if ((await this.limits.count(['code', email])) >= WRONG_CODES)
      throw await this.noted(account, 'Locked out', lockedOut());
    return account;
  }

  /** Counts a try at the second factor. A right password does not clear this count. */
  async tryingCode(account: KnownAccount, redeem: () => Promise<Verdict>): Promise<Verdict> {
    const tries = await this.limits.add(['code', account.email]);
    if (tries > WRONG_CODES) throw await this.noted(account, 'Locked out', lockedOut());
    const verdict = await redeem();
    if (verdict === 'right') await this.limits.clear(['code', account.email]);
    else if (tries === WRONG_CODES) await this.accounts.record(account, lock, SYSTEM);
    return verdict === 'right' ? verdict : this.noted(account, 'Wrong or expired second factor', verdict);
  }

  /** Records a failed sign-in, and hands back its outcome. An unknown address belongs to no health service's record. */
  private async noted<Outcome>(account: KnownAccount | undefined, cause: string, outcome: Outcome): Promise<Outcome> {
    if (account) await this.accessRecord.note(account.healthServiceId, [account.id], failedSignIn(cause));
    return outcome;
  }

  async clearTries(email: string): Promise<void> {
    for (const what of ['password', 'code']) await this.limits.clear([what, email]);
  }

  /** Also lifts a lockout. */
  async change(account: KnownAccount, password: string): Promise<void> {
    await this.keep(account.id, await hashPassword(password));
    await this.clearTries(account.email);
    await this.accounts.record(account, (current) => [...happened('PasswordChanged'), ...unlock(current)]);
  }

  keep(accountId: string, passwordHash: string): Promise<void> {
    return this.accounts.setCredentials(accountId, { passwordHash, passwordSetAt: this.store.now });
  }

  async isTooOld(accountId: string): Promise<boolean> {
    const days = this.config.settings.WARDLIGHT_PASSWORD_DAYS;
    const { passwordSetAt } = await this.accounts.credentialsOf(accountId);
    return days > 0 && passwordSetAt !== null && passwordSetAt <= daysBefore(this.store.now, days);
  }
}

export function refuseSamePassword({ password, newPassword }: { password: string; newPassword: string }): void {
  if (password === newPassword) throw invalidInput([{ field: 'newPassword', message: 'Choose a different one' }]);
}
