import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Secret, TOTP } from 'otpauth';
import { happened } from '#identity/domain';
import { Refusal } from '#kernel';
import { Accounts, type KnownAccount } from './accounts.js';
import { IdentityStore } from './tables.js';

const RECOVERY_CODES = 10;
const STEP_MS = 30_000;

const newRecoveryCode = () =>
  randomBytes(6)
    .toString('hex')
    .replace(/(.{4})(?=.)/g, '$1-');

/** Time-based codes (RFC 6238), each accepted once, and the recovery codes that stand in for a lost phone. */
@Injectable()
export class AuthenticatorApps {
  constructor(
    private readonly store: IdentityStore,
    private readonly accounts: Accounts,
  ) {}

  /** The key in use stays in use until this one is confirmed. */
  async propose({ id, email }: KnownAccount): Promise<{ secret: string; uri: string }> {
    const secret = new Secret({ size: 20 });
    await this.accounts.setCredentials(id, { proposedKey: this.store.seal(secret.base32, id) });
    return { secret: secret.base32, uri: new TOTP({ issuer: 'Wardlight', label: email, secret }).toString() };
  }

  async confirm(account: KnownAccount, code: string): Promise<string[]> {
    const { proposedKey } = await this.accounts.credentialsOf(account.id);
    const step = this.stepOf(account.id, proposedKey, code);
    if (!step) throw new Refusal('WRONG_CODE', 'Invalid verification code. Please try again.', 400);
    return this.adopt(account, proposedKey, step);
  }

  /** Puts the proposed key to use unconfirmed, for someone who has the server's own terminal. */
  async confirmUnseen(account: KnownAccount): Promise<string[]> {
    return this.adopt(account, (await this.accounts.credentialsOf(account.id)).proposedKey, 0);
  }

  async accepts(accountId: string, code: string): Promise<boolean> {
    const step = this.stepOf(accountId, (await this.accounts.credentialsOf(accountId)).authenticatorKey, code);
    if (!step) return false;
    const advance = this.update(accountId).set({ authenticatorStep: step }).where('authenticatorStep', '<', step);
    return (await advance.executeTakeFirst()).numUpdatedRows > 0;
  }

  async acceptsRecoveryCode(accountId: string, code: string): Promise<boolean> {
    const digest = this.recoveryDigest(accountId, code);
    const { numUpdatedRows } = await this.update(accountId)
      .set({ recoveryDigests: sql`array_remove(recovery_digests, ${digest})` })
      .where(sql<boolean>`${digest} = any(recovery_digests)`)
      .executeTakeFirst();
    return numUpdatedRows > 0;
  }

  private async adopt(account: KnownAccount, authenticatorKey: Buffer | null, authenticatorStep: number) {
    const codes = Array.from({ length: RECOVERY_CODES }, newRecoveryCode);
    const recoveryDigests = codes.map((code) => this.recoveryDigest(account.id, code));
    const { numUpdatedRows } = await this.update(account.id)
      .set({ authenticatorKey, proposedKey: null, authenticatorStep, recoveryDigests })
      .where('proposedKey', '=', authenticatorKey)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw new Refusal('KEY_REPLACED', 'That key is no longer on offer. Start again.', 409);
    await this.accounts.record(account, () => happened('AuthenticatorEnrolled'));
    return codes;
  }

  /** The step that the code belongs to, allowing one either way for a phone's clock. */
  private stepOf(accountId: string, key: Buffer | null, token: string): number | undefined {
    if (!key || !/^\d{6}$/.test(token)) return undefined;
    const timestamp = Date.parse(this.store.now);
    const drift = new TOTP({ secret: this.store.open(key, accountId) }).validate({ token, timestamp, window: 1 });
    return drift === null ? undefined : Math.floor(timestamp / STEP_MS) + drift;
  }

  private recoveryDigest(accountId: string, code: string): string {
    return this.store.digest(accountId, 'recovery', code.toLowerCase().replace(/[\s-]/g, ''));
  }

  private update(accountId: string) {
    return this.store.db.updateTable('credentials').where('accountId', '=', accountId);
  }
}
