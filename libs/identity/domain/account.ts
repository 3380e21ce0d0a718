import { accountEvents, type AccountEvent } from '#identity/contract';
import { stream, unique, type Privilege } from '#kernel';

export interface Account {
  readonly email: string;
  readonly name: string;
  readonly privileges: Privilege[];
  readonly active: boolean;
}

export type NewAccount = Omit<Account, 'active'>;

export const accountStream = stream({
  kind: 'account',
  noun: 'account',
  events: accountEvents,
  beginsWith: 'AccountCreated',
  begin: ({ data }): Account => ({ ...data, active: true }),
  evolve(account, { type, data }): Account {
    switch (type) {
      case 'PrivilegesChanged':
        return { ...account, privileges: [...without(account.privileges, data.revoked), ...data.granted] };
      case 'AccountDeactivated':
        return { ...account, active: false };
    }
  },
  describe({ type, data }) {
    switch (type) {
      case 'AccountCreated':
        return `created an account for ${data.name}`;
      case 'PrivilegesChanged':
        return 'changed the privileges';
      case 'AccountDeactivated':
        return 'deactivated the account';
    }
  },
});

const without = (all: Privilege[], some: Privilege[]) => all.filter((privilege) => !some.includes(privilege));

export const normalEmail = (email: string) => email.trim().toLowerCase();

export function createAccount({ email, name, privileges }: NewAccount): AccountEvent[] {
  return [{ type: 'AccountCreated', data: { email: normalEmail(email), name, privileges: unique(privileges) } }];
}

export function setPrivileges(account: Account, wanted: Privilege[]): AccountEvent[] {
  const data = { granted: without(unique(wanted), account.privileges), revoked: without(account.privileges, wanted) };
  return data.granted.length + data.revoked.length > 0 ? [{ type: 'PrivilegesChanged', data }] : [];
}

export function deactivate(account: Account): AccountEvent[] {
  return account.active ? [{ type: 'AccountDeactivated', data: {} }] : [];
}
