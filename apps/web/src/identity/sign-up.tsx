import { Callout, HTMLSelect } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { listServiceNames, type Environment } from '#health-services/contract';
import { JOB_TITLES, resetPassword, signUp, verifyEmail } from '#identity/contract';
import { send } from '../shared/api/send';
import { useCall } from '../shared/api/use-call';
import { Loaded } from '../shared/states';
import { NoMail } from './no-mail';
import { PublicStep } from './public-page';
import { Input, Labelled, PasswordInput, SecretForm } from './secret-form';

type Typed = (name: string) => string;

/** A form that gives way to `done` once it has worked. */
function OnceForm(props: {
  button: string;
  done: string;
  action: (typed: Typed) => Promise<unknown>;
  children: ReactNode;
}) {
  const [isDone, setIsDone] = useState(false);
  return (
    <>
      {isDone ? (
        <Callout intent="success" role="status">
          {props.done}
        </Callout>
      ) : (
        <SecretForm
          label={props.button}
          button={props.button}
          onSubmit={(typed) => props.action(typed).then(() => setIsDone(true))}
        >
          {props.children}
        </SecretForm>
      )}
      <Link to="/StandardLogin">Go to the login page</Link>
    </>
  );
}

function SignUpForm({ environment }: { environment: Environment }) {
  const action = (typed: Typed) =>
    send(signUp, {
      healthServiceId: typed('healthServiceId'),
      name: typed('name'),
      email: typed('email'),
      jobTitle: typed('jobTitle'),
      password: typed('password'),
    });
  const done =
    'Check your e-mail, and open the link in it within 30 minutes. An administrator then approves your account.';
  return (
    <Loaded call={useCall(listServiceNames, {})}>
      {({ services }) => (
        <OnceForm button="Ask for an account" done={done} action={action}>
          <NoMail>your address cannot be verified. Ask your administrator for an account.</NoMail>
          <Labelled name="healthServiceId" label="Health service">
            {(control) => (
              <HTMLSelect
                {...control}
                fill
                defaultValue={environment.healthService?.id}
                options={services.map(({ id, name }) => ({ value: id, label: name }))}
              />
            )}
          </Labelled>
          <Input name="name" label="Full name" autoComplete="name" autoCapitalize="words" />
          <Input name="email" label="Work e-mail address" type="email" autoComplete="email" />
          <Labelled name="jobTitle" label="Job title (optional)">
            {(control) => (
              <HTMLSelect {...control} fill options={[{ value: '', label: 'Not listed' }, ...JOB_TITLES]} />
            )}
          </Labelled>
          <PasswordInput name="password" label="Password" isNew />
        </OnceForm>
      )}
    </Loaded>
  );
}

export const AddAccount = () => (
  <PublicStep title="Ask for an account">{(environment) => <SignUpForm environment={environment} />}</PublicStep>
);

function useLink() {
  const { userID = '', uniqueString = '' } = useParams();
  return { userID, uniqueString };
}

/** It waits for a press, because mail scanners open links and would use this one up. */
export function VerifyEmail() {
  const link = useLink();
  const done = 'Your address is verified. You will get an e-mail when an administrator has approved your account.';
  return (
    <PublicStep title="Verify your e-mail address">
      <OnceForm button="Verify my address" done={done} action={() => send(verifyEmail, link)}>
        <p>Confirm that you asked for this account.</p>
      </OnceForm>
    </PublicStep>
  );
}

export function ResetPassword() {
  const link = useLink();
  const action = (typed: Typed) => send(resetPassword, { ...link, newPassword: typed('newPassword') });
  return (
    <PublicStep title="Choose a password">
      <OnceForm button="Save the password" done="Your password is saved. Log in with it." action={action}>
        <PasswordInput name="newPassword" label="New password" isNew />
      </OnceForm>
    </PublicStep>
  );
}
