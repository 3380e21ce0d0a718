import { Button } from '@blueprintjs/core';
import { useState } from 'react';
import { changePassword, endMySignIn, getProfile, updateProfile } from '#identity/contract';
import { plural, type OutputOf } from '#kernel';
import { EmailChoices } from '../notifications/email-choices';
import { refreshCalls } from '../shared/api/query-client';
import { send } from '../shared/api/send';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { Loaded } from '../shared/states';
import { toast } from '../shared/toast';
import { AuthenticatorDialog } from './authenticator-dialog';
import { JOB_TITLE_OPTIONS } from './choices';
import { PasswordInput, SecretForm } from './secret-form';
import { SignIns } from './sign-ins';

type Props = { profile: OutputOf<typeof getProfile> };

function MyDetails({ profile: { name, email, jobTitle, phone, version } }: Props) {
  const form = useCallForm(updateProfile, {
    draftName: 'mine',
    defaults: { name, jobTitle, phone },
    edits: { version },
    onSaved: () => toast('Your details are saved.'),
  });
  return (
    <Form form={form} label="My details">
      <TextField form={form} name="name" label="Name" hint={`You sign in as ${email}.`} />
      <SelectField form={form} name="jobTitle" label="Job title" options={JOB_TITLE_OPTIONS} blank="Not listed" />
      <TextField
        form={form}
        name="phone"
        label="Mobile number (optional)"
        hint="For login codes, with the country code."
      />
      <FormButtons form={form} text="Save my details" />
    </Form>
  );
}

function Password() {
  const [changes, setChanges] = useState(0);
  async function submit(typed: (name: string) => string) {
    await send(changePassword, { password: typed('password'), newPassword: typed('newPassword') });
    toast('Your password is changed, and your other sessions have ended.');
    setChanges(changes + 1);
    await refreshCalls();
  }
  return (
    <SecretForm key={changes} label="Change my password" button="Change my password" onSubmit={submit}>
      <PasswordInput name="password" label="Current password" />
      <PasswordInput name="newPassword" label="New password" isNew />
    </SecretForm>
  );
}

function Sections({ profile }: Props) {
  const [isSettingUp, setIsSettingUp] = useState(false);
  const ending = useCommand(endMySignIn);
  function closeSetup() {
    setIsSettingUp(false);
    void refreshCalls();
  }
  return (
    <div className="stack narrow">
      <section className="card stack">
        <h2>My details</h2>
        <MyDetails profile={profile} />
      </section>
      <EmailChoices />
      <section className="card stack">
        <h2>Authenticator app</h2>
        <div className="cluster spread">
          <p>
            {profile.hasAuthenticator
              ? `Set up, with ${plural(profile.recoveryCodesLeft, 'recovery code')} left.`
              : 'Not set up.'}
          </p>
          <Button
            text={profile.hasAuthenticator ? 'Set it up again' : 'Set it up'}
            onClick={() => setIsSettingUp(true)}
          />
        </div>
        {isSettingUp && <AuthenticatorDialog onClose={closeSetup} />}
      </section>
      <section className="card stack">
        <h2>Sessions and devices</h2>
        <Failure error={ending.error} />
        <SignIns signIns={profile.signIns} onEnd={(signInId) => void ending.run({ signInId })} />
      </section>
      {profile.hasPassword && (
        <section className="card stack">
          <h2>Password</h2>
          <Password />
        </section>
      )}
    </div>
  );
}

export const Profile = () => (
  <Loaded call={useCall(getProfile, {})}>{(profile) => <Sections profile={profile} />}</Loaded>
);
