import { Button } from '@blueprintjs/core';
import * as calls from '#identity/contract';
import type { AccountAction, AccountRow, AccountStatus } from '#identity/contract';
import { shutsOut } from '#identity/domain';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Badge, type Tone } from '../shared/badge';
import { Details } from '../shared/details';
import { Failure } from '../shared/failure';
import { Form, SubmitButton } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useMe } from '../shared/me';
import { Empty, Loaded } from '../shared/states';
import type { Column } from '../shared/table/columns';
import { LiveTable } from '../shared/table/live-table';
import { toast } from '../shared/toast';
import { TwoLines } from '../shared/two-lines';
import { PRIVILEGE_LABELS, PrivilegesField } from './choices';
import { NoMail, useHasNoMail } from './no-mail';
import { SignIns } from './sign-ins';

const ACTIONS: Record<AccountAction, [button: string, done: string]> = {
  approve: ['Approve', 'The account is approved.'],
  unlock: ['Unlock', 'The account is unlocked.'],
  sendLink: ['Send a password link', 'The link is on its way.'],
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
const badgeOf = ({ status }: AccountRow) => <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>;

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
    text: ({ status }) => STATUSES[status].label,
    cell: badgeOf,
    sortKey: ({ status, name }) => `${Object.keys(STATUSES).indexOf(status)} ${name}`,
  },
  { id: 'job', title: 'Job title', share: 2, text: ({ jobTitle }) => jobTitle ?? '' },
  { id: 'privileges', title: 'Privileges', share: 5, text: (account) => privilegesOf(account).join(', ') },
];

function Privileges({ account: { id, privileges, version } }: { account: AccountRow }) {
  const form = useCallForm(calls.grantPrivileges, {
    draftName: `${id} ${privileges.join()}`,
    defaults: { id, privileges },
    edits: { version },
    onSaved: () => toast('The privileges are saved.'),
  });
  return (
    <Form form={form} label="Privileges">
      <PrivilegesField form={form} name="privileges" />
      <SubmitButton form={form} text="Save the privileges" />
    </Form>
  );
}

function AccountPanel({ account }: { account: AccountRow }) {
  const { id, name, email, jobTitle, status, privileges } = account;
  const [managing, ending] = [useCommand(calls.manageAccount), useCommand(calls.endSignIn)];
  const [isMe, hasNoMail] = [useMe().id === id, useHasNoMail()];
  const actions = STATUSES[status].actions.filter((action) => !(isMe && shutsOut(action)));
  async function act(action: AccountAction) {
    if (await managing.run({ id, action })) toast(ACTIONS[action][1]);
  }
  return (
    <>
      <Details items={{ Name: name, 'E-mail': email, 'Job title': jobTitle, Status: badgeOf(account) }} />
      <Failure error={managing.error ?? ending.error} />
      <div className="cluster">
        {actions.map((action) => (
          <Button
            key={action}
            text={ACTIONS[action][0]}
            disabled={managing.isPending || (action === 'sendLink' && hasNoMail)}
            onClick={() => void act(action)}
          />
        ))}
      </div>
      <NoMail>no password link can be sent.</NoMail>
      <Privileges key={privileges.join()} account={account} />
      <Loaded call={useCall(calls.getAccount, { id })}>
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
        { id: 'status', title: 'Status', values: ({ status }) => [STATUSES[status].label] },
        { id: 'privilege', title: 'Privilege', values: privilegesOf },
      ]}
      defaultSort="status"
      empty={<Empty title="No accounts">Invite someone from Add accounts.</Empty>}
      panelTitle="Account"
      panel={(account) => <AccountPanel account={account} />}
    />
  );
}
