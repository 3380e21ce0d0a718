import {
  accountEvents,
  type AccountEvent,
  type AccountRow,
  type AccountStatus,
  type JobTitle,
} from '#identity/contract';
import { stream, type Privilege } from '#kernel';

export interface Account {
  readonly email: string;
  readonly name: string;
  readonly jobTitle: JobTitle | null;
  readonly privileges: Privilege[];
  readonly verified: boolean;
  readonly approved: boolean;
  readonly deactivated: boolean;
  /** For administrators to see. The count of wrong tries is what refuses a login. */
  readonly locked: boolean;
}

export const without = (all: Privilege[], some: Privilege[]) => all.filter((privilege) => !some.includes(privilege));

const DEEDS: Record<AccountEvent['type'], string> = {
  AccountCreated: 'created an account',
  AccountEmailVerified: 'verified the e-mail address',
  AccountEmailCorrected: 'corrected the e-mail address',
  AccountApproved: 'approved the account',
  AccountDetailsChanged: 'changed the name or job title',
  PrivilegesChanged: 'changed the privileges',
  AccountDeactivated: 'deactivated the account',
  AccountReactivated: 'reactivated the account',
  AccountLocked: 'locked the account after too many wrong tries',
  AccountUnlocked: 'unlocked the account',
  PasswordChanged: 'changed the password',
  AccountPhoneChanged: 'changed the mobile number',
  AuthenticatorEnrolled: 'set up an authenticator app',
  SecondFactorsReset: 'reset the second factors',
};

export const accountStream = stream({
  kind: 'account',
  noun: 'account',
  events: accountEvents,
  beginsWith: 'AccountCreated',
  begin: ({ data: { requested, ...details } }): Account => ({
    ...details,
    verified: !requested,
    approved: !requested,
    deactivated: false,
    locked: false,
  }),
  evolve(account, { type, data }): Account {
    switch (type) {
      case 'AccountEmailVerified':
        return { ...account, verified: true };
      case 'AccountApproved':
        return { ...account, approved: true };
      case 'AccountEmailCorrected':
      case 'AccountDetailsChanged':
        return { ...account, ...data };
      case 'PrivilegesChanged':
        return { ...account, privileges: [...without(account.privileges, data.revoked), ...data.granted] };
      case 'AccountDeactivated':
      case 'AccountReactivated':
        return { ...account, deactivated: type === 'AccountDeactivated' };
      case 'AccountLocked':
      case 'AccountUnlocked':
        return { ...account, locked: type === 'AccountLocked' };
      default:
        return account;
    }
  },
  describe: ({ type, data }) => (type === 'AccountCreated' ? `${DEEDS[type]} for ${data.name}` : DEEDS[type]),
});

/** A lockout leaves open sessions alone, or anyone could throw a colleague out by mistyping their password. */
export const isActive = ({ verified, approved, deactivated }: Account) => verified && approved && !deactivated;

export function statusOf({ verified, approved, deactivated, locked }: Account): AccountStatus {
  if (deactivated) return 'deactivated';
  if (!verified) return 'unverified';
  if (!approved) return 'awaitingApproval';
  return locked ? 'locked' : 'active';
}

/** Whether its owner is waiting for a link or a code that will never come. */
export const isUnreached = ({ status, lastLetter }: Pick<AccountRow, 'status' | 'lastLetter'>) =>
  status !== 'deactivated' && lastLetter?.status === 'failed';
