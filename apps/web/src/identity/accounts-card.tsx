import { allAccounts, type AccountRow, type AccountStatus } from '#identity/contract';
import { plural } from '#kernel';
import { WaitingCard } from '../shared/live/waiting-card';

function summarise(rows: AccountRow[]): string {
  const count = (wanted: AccountStatus) => rows.filter(({ status }) => status === wanted).length;
  return `${plural(count('awaitingApproval'), 'request')} to approve, and ${plural(count('locked'), 'lockout')}.`;
}

export const AccountsCard = () => (
  <WaitingCard title="Accounts" to="/ManageAccounts" list={allAccounts} summarise={summarise} />
);
