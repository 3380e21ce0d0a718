import { Button } from '@blueprintjs/core';
import * as calls from '#identity/contract';
import type { AccountAction, AccountRow, AccountStatus } from '#identity/contract';
import { isUnreached, shutsOut } from '#identity/domain';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Badge, type Tone } from '../shared/badge';
import { ConfirmButton } from '../shared/confirm-button';
import { Details } from '../shared/details';
import { Failure } from '../shared/failure';
import { TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useMe } from '../shared/me';
import { Empty, Loaded } from '../shared/states';
import type { Column } from '../shared/table/columns';
import { LiveTable } from '../shared/table/live-table';
import { toast } from '../shared/toast';
import { TwoLines } from '../shared/two-lines';
import { PRIVILEGE_LABELS, PrivilegesField } from './choices';
import { LetterNotice, recheckMs } from './letter-fate';
import { NoMail, useHasNoMail } from './no-mail';
import { SignIns } from './sign-ins';

const ACTIONS: Record<AccountAction, [button: string, done: string]> = {
  approve: ['Approve', 'The account is approved.'],
  unlock: ['Unlock', 'The account is unlocked.'],
  sendLink: ['Send a password link', 'The link is queued.'],
  resetSecondFactors: ['Reset second factors', 'The phone, app and sign-on link are removed.'],
  deactivate: ['Deactivate', 'The account is deactivated.'],
  reactivate: ['Reactivate', 'The account is reactivated.'],
};

const USUAL: AccountAction[] = ['sendLink', 'resetSecondFactors', 'deactivate'];

/** In the order of the list: what needs an administrator comes first. */
const STATUSES: Record<AccountStatus, { label: string; tone: Tone; actions: AccountAction[] }> = {
  awaitingApproval: { label: 'Awaiting approval', tone: 'caution', actions: ['approve', 'deactivate'] },
  locked: { label: 'Locked out', tone: 'danger', actions: ['unlock', ...USUAL] },
  active: { label: 'Active', tone: 'good', actions: USUAL },
  unverified: { label: 'Address not verified', tone: 'plain', actions: ['sendLink', 'deactivate'] },
  deactivated: { label: 'Deactivated', tone: 'plain', actions: ['reactivate'] },
};

const privilegesOf = ({ privileges }: AccountRow) => privileges.map((privilege) => PRIVILEGE_LABELS[privilege]);
const NOT_SENT = 'Link or code not sent';
const statusesOf = (account: AccountRow) => [
  STATUSES[account.status].label,
  ...(isUnreached(account) ? [NOT_SENT] : []),
];
const badgeOf = (account: AccountRow) => (
  <>
    <Badge tone={STATUSES[account.status].tone}>{STATUSES[account.status].label}</Badge>{' '}
    {isUnreached(account) && <Badge tone="danger">{NOT_SENT}</Badge>}
  </>
);

const COLUMNS: Column<AccountRow>[] = [
  {
    id: 'name',
    title: 'Name',
    share: 4,
    text: ({ name, email }) => `${name} ${email}`,
    cell: ({ name, email }) => <TwoLines first={<strong>{name}</strong>} second={email} />,
  },
  {
    id: 'status',
    title: 'Status',
    share: 3,
    text: (account) => statusesOf(account).join(', '),
    cell: badgeOf,
    sortKey: (account) =>
      `${isUnreached(account) ? 0 : 1 + Object.keys(STATUSES).indexOf(account.status)} ${account.name}`,
  },
  { id: 'job', title: 'Job title', share: 2, text: ({ jobTitle }) => jobTitle ?? '' },
  { id: 'privileges', title: 'Privileges', share: 5, text: (account) => privilegesOf(account).join(', ') },
];

function Privileges({ account: { id, privileges, version } }: { account: AccountRow }) {
  const form = useCallForm(calls.grantPrivileges, {
    draftName: id,
    defaults: { id, privileges },
    edits: { version },
    onSaved: () => toast('The privileges are saved.'),
  });
  return (
    <Form form={form} label="Privileges">
      <PrivilegesField form={form} name="privileges" />
      <FormButtons form={form} text="Save the privileges" />
    </Form>
  );
}

function Address({ account: { id, email, version } }: { account: AccountRow }) {
  const form = useCallForm(calls.correctAccountEmail, {
    draftName: id,
    defaults: { id, email },
    edits: { version },
    onSaved: () => toast('The address is corrected.'),
  });
  return (
    <Form form={form} label="E-mail address">
      <TextField
        form={form}
        name="email"
        label="Address"
        hint="They sign in with it. A change ends their sessions, and sends any invitation again."
      />
      <FormButtons form={form} intent="none" text="Correct the address" />
    </Form>
  );
}

function AccountPanel({ account }: { account: AccountRow }) {
  const { id, name, email, jobTitle, status } = account;
  const [managing, ending] = [useCommand(calls.manageAccount), useCommand(calls.endSignIn)];
  const [isMe, hasNoMail] = [useMe().id === id, useHasNoMail()];
  const actions = STATUSES[status].actions.filter((action) => !(isMe && shutsOut(action)));
  const details = useCall(calls.getAccount, { id }, { everyMs: (last) => recheckMs(last?.lastLetter) });
  async function act(action: AccountAction) {
    if (await managing.run({ id, action })) toast(ACTIONS[action][1]);
  }
  return (
    <>
      <Details items={{ Name: name, 'E-mail': email, 'Job title': jobTitle, Status: badgeOf(account) }} />
      {!hasNoMail && (
        <LetterNotice
          letter={details.data?.lastLetter}
          what="The last link or code"
          remedy="Check the address or the mobile number."
        />
      )}
      <Failure error={managing.error ?? ending.error} />
      <div className="cluster">
        {actions.map((action) =>
          action === 'resetSecondFactors' ? (
            <ConfirmButton
              key={action}
              text={ACTIONS[action][0]}
              warning="Their mobile number, app and recovery codes are removed, and their sessions end."
              onConfirm={() => void act(action)}
            />
          ) : (
            <Button
              key={action}
              text={ACTIONS[action][0]}
              disabled={managing.isPending || (action === 'sendLink' && hasNoMail)}
              onClick={() => void act(action)}
            />
          ),
        )}
      </div>
      <NoMail>no password link can be sent.</NoMail>
      {!isMe && <Address account={account} />}
      <Privileges account={account} />
      <Loaded call={details}>
        {({ phone, hasPassword, hasAuthenticator, signIns }) => (
          <>
            <h3>Ways in</h3>
            <Details
              items={{
                Password: hasPassword ? 'Chosen' : 'None yet',
                Mobile: phone ?? 'None',
                App: hasAuthenticator ? 'Set up' : 'None',
              }}
            />
            <SignIns signIns={signIns} onEnd={(signInId) => void ending.run({ id, signInId })} />
          </>
        )}
      </Loaded>
    </>
  );
}

export function ManageAccounts() {
  return (
    <LiveTable
      list={calls.allAccounts}
      label="Accounts"
      noun="account"
      columns={COLUMNS}
      facets={[
        { id: 'status', title: 'Status', values: statusesOf },
        { id: 'privilege', title: 'Privilege', values: privilegesOf },
      ]}
      defaultSort="status"
      empty={<Empty title="No accounts">Invite someone from Add accounts.</Empty>}
      panelTitle="Account"
      panel={(account) => <AccountPanel account={account} />}
    />
  );
}
