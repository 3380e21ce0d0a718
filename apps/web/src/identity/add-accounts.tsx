import { Button, Callout } from '@blueprintjs/core';
import { useState } from 'react';
import { Link } from 'react-router';
import { getAccount, inviteAccount, uploadAccounts } from '#identity/contract';
import { PRIVILEGES, plural, type OutputOf } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { FilePicker } from '../shared/file-picker';
import { SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { toast } from '../shared/toast';
import { JOB_TITLE_OPTIONS, PrivilegesField } from './choices';
import { LetterNotice, recheckMs } from './letter-fate';
import { NoInvitations, useHasNoMail } from './no-mail';

function Invited({ id }: { id: string }) {
  const { data } = useCall(getAccount, { id }, { everyMs: (last) => recheckMs(last?.lastLetter) });
  if (!data) return null;
  return (
    <>
      <LetterNotice letter={data.lastLetter} what={`The invitation to ${data.email}`} remedy="Check the address." />
      {data.lastLetter?.status === 'failed' && <Link to={`/ManageAccounts?row=${id}`}>Correct the address</Link>}
    </>
  );
}

function Invite() {
  const hasNoMail = useHasNoMail();
  const [invitedId, setInvitedId] = useState<string>();
  const form = useCallForm(inviteAccount, {
    draftName: 'new',
    defaults: { name: '', email: '', jobTitle: '', phone: '', privileges: [] },
    onSaved: ({ id }, { email }) => (hasNoMail ? toast(`${email} is added, but not yet invited.`) : setInvitedId(id)),
  });
  return (
    <Form form={form} label="Invitation">
      <TextField form={form} name="name" label="Name" />
      <TextField
        form={form}
        name="email"
        label="E-mail address"
        hint="They get a link to choose a password. It lasts 7 days."
      />
      <SelectField form={form} name="jobTitle" label="Job title" options={JOB_TITLE_OPTIONS} blank="Not listed" />
      <TextField
        form={form}
        name="phone"
        label="Mobile number (optional)"
        hint="For login codes, with the country code."
      />
      <PrivilegesField form={form} name="privileges" />
      <FormButtons form={form} text="Send the invitation" />
      {invitedId && <Invited id={invitedId} />}
    </Form>
  );
}

function Upload() {
  const hasNoMail = useHasNoMail();
  const { run, error, isPending } = useCommand(uploadAccounts);
  const [trial, setTrial] = useState<OutputOf<typeof uploadAccounts> & { file: File }>();
  async function check(file: File) {
    const report = await run({ dryRun: true }, { file });
    setTrial(report && { ...report, file });
  }
  async function invite(file: File) {
    const report = await run({ dryRun: false }, { file });
    if (!report) return;
    setTrial(undefined);
    const { accepted } = report;
    toast(
      hasNoMail
        ? `${plural(accepted, 'account')} added, but not yet invited.`
        : `${plural(accepted, 'invitation')} queued. Manage accounts shows any that the mail server refuses.`,
    );
  }
  return (
    <>
      <p>
        A CSV or xlsx file with the columns <code>email</code> and <code>name</code>, and if you like{' '}
        <code>job_title</code>, <code>mobile</code> and <code>privileges</code>. You see what it would do first.
      </p>
      <p className="muted">Privileges are any of {PRIVILEGES.join(', ')}.</p>
      <FilePicker label="File of accounts" accept=".csv,.tsv,.txt,.xlsx" onPick={(file) => void check(file)} />
      <Failure error={error} />
      {trial && trial.ignoredColumns.length > 0 && (
        <Callout intent="warning">These columns are not read: {trial.ignoredColumns.join(', ')}.</Callout>
      )}
      {trial && trial.rejected.length > 0 && (
        <Callout intent="danger" className="stack tight">
          <strong>{plural(trial.rejected.length, 'row')} refused</strong>
          {trial.rejected.map(({ row, column, reason }) => (
            <p key={row}>
              Row {row}
              {column && `, ${column}`}: {reason}
            </p>
          ))}
        </Callout>
      )}
      {trial && (
        <div>
          <Button
            intent="primary"
            text={`Invite ${plural(trial.accepted, 'person', 'people')}`}
            disabled={trial.accepted === 0}
            loading={isPending}
            onClick={() => void invite(trial.file)}
          />
        </div>
      )}
    </>
  );
}

export function AddAccounts() {
  return (
    <div className="stack narrow">
      <NoInvitations />
      <section className="card stack">
        <h2>Invite one person</h2>
        <Invite />
      </section>
      <section className="card stack">
        <h2>Invite many</h2>
        <Upload />
      </section>
    </div>
  );
}
