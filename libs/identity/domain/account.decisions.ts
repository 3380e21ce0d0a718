import type { AccountAction, AccountEvent, JobTitle } from '#identity/contract';
import { Refusal, unique, type Actor, type Privilege } from '#kernel';
import { without, type Account } from './account.js';

export interface NewAccount extends Pick<Account, 'email' | 'name' | 'privileges'> {
  readonly jobTitle?: JobTitle | null;
  readonly requested?: boolean;
}

type BareEvent = Exclude<
  AccountEvent['type'],
  'AccountCreated' | 'AccountEmailCorrected' | 'AccountDetailsChanged' | 'PrivilegesChanged'
>;

export const happened = (type: BareEvent, when = true): AccountEvent[] => (when ? [{ type, data: {} }] : []);

export const normalEmail = (email: string) => email.trim().toLowerCase();

export function createAccount({
  email,
  name,
  privileges,
  jobTitle = null,
  requested = false,
}: NewAccount): AccountEvent[] {
  const data = { email: normalEmail(email), name, jobTitle, privileges: unique(privileges), requested };
  return [{ type: 'AccountCreated', data }];
}

/** An administrator can neither make a super administrator nor touch one's account, which would come to the same. */
export function checkAuthority(admin: Actor, privileges: readonly Privilege[]): void {
  if (!privileges.includes('superAdmin') || admin.privileges.includes('superAdmin')) return;
  throw new Refusal('NEEDS_SUPER_ADMIN', 'Only a super administrator can grant superAdmin or manage its holders.', 403);
}

/** So that a health service always keeps an administrator. */
export const ownAccount = () =>
  new Refusal('OWN_ACCOUNT', 'You cannot take away your own access. Ask another administrator.', 409);

/** What an administrator may not do to their own account. Without its second factors it may have no way in. */
export const shutsOut = (action: AccountAction) => action === 'deactivate' || action === 'resetSecondFactors';

export function setPrivileges(account: Account, wanted: Privilege[]): AccountEvent[] {
  const data = { granted: without(unique(wanted), account.privileges), revoked: without(account.privileges, wanted) };
  return data.granted.length + data.revoked.length > 0 ? [{ type: 'PrivilegesChanged', data }] : [];
}

export function changeDetails(
  account: Account,
  { name, jobTitle }: Pick<Account, 'name' | 'jobTitle'>,
): AccountEvent[] {
  const isSame = name === account.name && jobTitle === account.jobTitle;
  return isSame ? [] : [{ type: 'AccountDetailsChanged', data: { name, jobTitle } }];
}

export const correctEmail = (account: Account, email: string): AccountEvent[] =>
  email === account.email ? [] : [{ type: 'AccountEmailCorrected', data: { email } }];

export function approve({ verified, approved }: Account): AccountEvent[] {
  if (!verified) throw new Refusal('NOT_VERIFIED', 'Its owner must verify the e-mail address first.', 409);
  return happened('AccountApproved', !approved);
}

export const verify = (account: Account) => happened('AccountEmailVerified', !account.verified);
export const lock = (account: Account) => happened('AccountLocked', !account.locked);
export const unlock = (account: Account) => happened('AccountUnlocked', account.locked);
export const deactivate = (account: Account) => happened('AccountDeactivated', !account.deactivated);
export const reactivate = (account: Account) => happened('AccountReactivated', account.deactivated);
