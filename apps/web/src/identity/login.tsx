import { Button, Callout, Radio, RadioGroup } from '@blueprintjs/core';
import { Suspense, lazy, useState } from 'react';
import { Link, Navigate, useNavigate, useParams } from 'react-router';
import { listDemoUsers } from '#demo/contract';
import type { Environment, SecondFactor } from '#health-services/contract';
import { firstSecondFactor, fullUsername } from '#health-services/domain';
import { logIn } from '#identity/contract';
import { Refusal, formatDay } from '#kernel';
import { useCredentials } from '../shared/api/credentials';
import { send } from '../shared/api/send';
import { useCall } from '../shared/api/use-call';
import { forgetDevice, knownDevice, useDestination } from './arrival';
import { DemoUsers } from './demo-users';
import { PublicStep } from './public-page';
import { Input, PasswordInput, SecretForm } from './secret-form';
import { SignOnButton } from './sign-on';

const dialogs = () => import('./login-dialogs');
const ResetDialog = lazy(async () => ({ default: (await dialogs()).ResetDialog }));
const UnverifiedDialog = lazy(async () => ({ default: (await dialogs()).UnverifiedDialog }));

const METHODS = { mobile: 'Mobile text message', email: 'E-mail', authenticator: 'Authenticator app' };

/** An answer that is not one of Wardlight's own comes from something in front of it. */
function explain(error: Refusal): Error {
  if (error.status === 404 && error.code !== 'TEMP_DEVICE_NOT_FOUND') {
    return new Error('The application can no longer reach its database. Please e-mail support.');
  }
  if (error.status < 500 || ['NO_ANSWER', 'CANNOT_SEND_CODE'].includes(error.code)) return error;
  return new Error(
    `Your code could not be passed to the text message or e-mail provider (status ${error.status}). ${error.message}`,
  );
}

export function PersonalLoginNotice({ environment: { personalLoginEnds } }: { environment: Environment }) {
  return (
    personalLoginEnds && (
      <Callout intent="warning">
        Personal logins end on {formatDay(personalLoginEnds)}. From that day, use Health Service Login.
      </Callout>
    )
  );
}

function DemoHint() {
  const { data } = useCall(listDemoUsers, {});
  return data && <p className="muted">Each demo user&apos;s password is “{data.password}”.</p>;
}

interface Props {
  returnTo: string;
  mobile: boolean;
}

function LoginForm({ environment, returnTo, mobile }: Props & { environment: Environment }) {
  const navigate = useNavigate();
  const [username, setUsername] = useState('');
  const [chosen, setChosen] = useState(firstSecondFactor(environment));
  const [lockedOut, setLockedOut] = useState<string>();
  const [dialog, setDialog] = useState<'reset' | { email: string; password: string }>();
  const email = fullUsername(username, environment);

  async function submit(typed: (name: string) => string) {
    const attempt = { email, mobileLogin: mobile, deviceID: mobile ? knownDevice() : undefined };
    const password = typed('password');
    if (!username.trim() || !password) throw new Error('Enter your username and your password.');
    try {
      const { output } = await send(logIn, { ...attempt, password, authenticationType: chosen });
      const page = !output ? '/updatePassword' : mobile ? '/MobileTwoFactorVerify' : '/TwoFactorVerify';
      await navigate(page, { state: { ...attempt, method: chosen, returnTo, login: output } });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.status === 401) return setDialog({ email, password });
      if (error.code === 'LOCKED_OUT') setLockedOut(email);
      if (error.code === 'TEMP_DEVICE_NOT_FOUND') forgetDevice();
      throw explain(error);
    }
  }

  return (
    <>
      <PersonalLoginNotice environment={environment} />
      <SecretForm label="Personal login" button="Sign in" disabled={lockedOut === email} onSubmit={submit}>
        <Input
          name="email"
          label="Username"
          hint={
            environment.usernameDomain
              ? `@${environment.usernameDomain} is added if you leave it out.`
              : 'Your work e-mail address.'
          }
          autoComplete="username"
          value={username}
          onValueChange={setUsername}
        />
        {/* The lockout may have been lifted in another tab, by a reset or by an administrator. */}
        <PasswordInput name="password" label="Password" onValueChange={() => setLockedOut(undefined)} />
        {environment.demo && <DemoHint />}
        <RadioGroup
          label={<strong>Two-factor method</strong>}
          selectedValue={chosen}
          onChange={({ currentTarget }) => setChosen(currentTarget.value as SecondFactor)}
        >
          {environment.secondFactors.map((method) => (
            <Radio
              key={method}
              value={method}
              label={METHODS[method]}
              disabled={method === 'email' && !username.includes('@')}
            />
          ))}
        </RadioGroup>
      </SecretForm>
      <Button variant="minimal" text="I forgot my password" onClick={() => setDialog('reset')} />
      {environment.healthServiceLogin && !mobile && returnTo !== '/Start' && (
        <SignOnButton returnTo={returnTo} mobile={mobile} />
      )}
      <p className="cluster spread">
        {environment.personalLogin && <Link to="/AddAccount">Ask for an account</Link>}
        {!mobile && <Link to="/Home">Home Page</Link>}
      </p>
      <Suspense>
        {dialog === 'reset' && <ResetDialog email={username} onClose={() => setDialog(undefined)} />}
        {typeof dialog === 'object' && <UnverifiedDialog attempt={dialog} onClose={() => setDialog(undefined)} />}
      </Suspense>
    </>
  );
}

function Login(props: Props) {
  if (useCredentials()) return <Navigate to={props.returnTo} replace />;
  return (
    <PublicStep title="Personal Login" demo={!props.mobile && <DemoUsers />}>
      {(environment) => <LoginForm environment={environment} {...props} />}
    </PublicStep>
  );
}

export const StandardLogin = ({ mobile = false }: { mobile?: boolean }) => (
  <Login returnTo={useDestination()} mobile={mobile} />
);

/** The link in an e-mail. It says where to go after signing in, and grants nothing. */
export function LinkedLogin() {
  const { pathwayID = '', type = '' } = useParams();
  if (pathwayID === 'Standard') return <Login returnTo="/UserView" mobile={false} />;
  const page = new Map([
    ['pathway', '/UserView?pathway='],
    ['ipu', '/IPUManagementDash?row='],
  ]).get(type.toLowerCase());
  if (page && /^[\w-]{1,100}$/.test(pathwayID)) return <Login returnTo={page + pathwayID} mobile={false} />;
  return (
    <PublicStep title="This link does not work">
      <Callout intent="danger" role="alert">
        This is not a valid pathway address type. Check the link.
      </Callout>
      <Link to="/Home">Home Page</Link>
    </PublicStep>
  );
}
