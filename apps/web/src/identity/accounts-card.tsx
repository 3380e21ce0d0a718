import { allAccounts, type AccountRow, type AccountStatus } from '#identity/contract';
import { isUnreached } from '#identity/domain';
import { plural } from '#kernel';
import { WaitingCard } from '../shared/live/waiting-card';

function summarise(rows: AccountRow[]) {
  const count = (wanted: AccountStatus) => rows.filter(({ status }) => status === wanted).length;
  const [asked, locked] = [count('awaitingApproval'), count('locked')];
  const unreached = rows.filter(isUnreached).length;
  const unsent = unreached > 0 ? ` ${plural(unreached, 'link or code', 'links or codes')} could not be sent.` : '';
  return {
    text: `${plural(asked, 'request')} to approve, and ${plural(locked, 'lockout')}.${unsent}`,
    waiting: asked + locked + unreached,
  };
}

export const AccountsCard = () => (
  <WaitingCard title="Accounts" to="/ManageAccounts" list={allAccounts} summarise={summarise} />
);
