import { allAccounts, type AccountRow, type AccountStatus } from '#identity/contract';
import { isUnreached } from '#identity/domain';
import { plural } from '#kernel';
import { sentenceOf } from '../shared/home-card';
import { WaitingCard } from '../shared/live/waiting-card';

function summarise(rows: AccountRow[]) {
  const count = (wanted: AccountStatus) => rows.filter(({ status }) => status === wanted).length;
  const [asked, locked] = [count('awaitingApproval'), count('locked')];
  const unreached = rows.filter(isUnreached).length;
  return {
    text: sentenceOf(
      [asked, `${plural(asked, 'request')} to approve`],
      [locked, plural(locked, 'lockout')],
      [unreached, `${plural(unreached, 'link or code', 'links or codes')} could not be sent`],
    ),
    waiting: asked + locked + unreached,
  };
}

export const AccountsCard = () => (
  <WaitingCard title="Accounts" to="/ManageAccounts" list={allAccounts} summarise={summarise} />
);
