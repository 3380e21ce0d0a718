import { allAccounts, type AccountRow, type AccountStatus } from '#identity/contract';
import { plural } from '#kernel';
import { WaitingCard } from '../shared/live/waiting-card';

function summarise(rows: AccountRow[]) {
  const count = (wanted: AccountStatus) => rows.filter(({ status }) => status === wanted).length;
  const [asked, locked] = [count('awaitingApproval'), count('locked')];
  return { text: `${plural(asked, 'request')} to approve, and ${plural(locked, 'lockout')}.`, waiting: asked + locked };
}

export const AccountsCard = () => (
  <WaitingCard title="Accounts" to="/ManageAccounts" list={allAccounts} summarise={summarise} />
);
