import { Injectable } from '@nestjs/common';
import { isActive } from '#identity/domain';
import { Refusal, SYSTEM } from '#kernel';
import { AccessRecord, failedSignIn } from '#platform/access-record';
import { Accounts, type KnownAccount } from '../accounts.js';
import { IdentityStore, type Asserted } from '../tables.js';

const NOT_REGISTERED =
  "Your institutional login did not work. Your institution is set for single sign on, but the email used isn't registered. Ask your administrator for an account.";
const NO_ADDRESS =
  'Your institution did not confirm that you are its member and that the email is yours, so no account could be found. Ask your administrator to check the claims that it sends.';

/** Finds the account of someone whom a health service's own provider vouches for. */
@Injectable()
export class LinkedAccounts {
  constructor(
    private readonly store: IdentityStore,
    private readonly accounts: Accounts,
    private readonly accessRecord: AccessRecord,
  ) {}

  /** The address finds the account the first time only. After that the provider's id does, since an address can pass to someone else. */
  async of(healthServiceId: string, { issuer, subject, email }: Asserted): Promise<KnownAccount> {
    const link = { healthServiceId, signOnIssuer: issuer, signOnSubject: subject };
    const { db } = this.store;
    const linked = await db
      .selectFrom('credentials')
      .select('accountId')
      .where((row) => row.and(link))
      .executeTakeFirst();
    const account = await this.accounts.find(linked ? { id: linked.accountId } : { email: email ?? '' });
    const notRegistered = async () => {
      const userId = account?.healthServiceId === healthServiceId ? account.id : SYSTEM.id;
      await this.accessRecord.note(healthServiceId, [userId], failedSignIn('Single sign-on with no active account'));
      return new Refusal('SIGN_ON_NOT_REGISTERED', linked || email ? NOT_REGISTERED : NO_ADDRESS, 403);
    };
    if (account?.healthServiceId !== healthServiceId || !isActive(account)) throw await notRegistered();
    // An administrator chooses the provider, and so could have it vouch for anyone.
    if (account.privileges.includes('superAdmin')) {
      throw new Refusal(
        'SIGN_ON_SUPER_ADMIN',
        'A super administrator signs in at /StandardLogin, with a password.',
        403,
      );
    }
    if (linked) return account;
    const unlinked = db.updateTable('credentials').where('signOnIssuer', 'is distinct from', issuer);
    const { numUpdatedRows } = await unlinked.set(link).where('accountId', '=', account.id).executeTakeFirst();
    if (numUpdatedRows === 0n) throw await notRegistered();
    return account;
  }
}
