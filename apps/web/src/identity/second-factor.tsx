import { useState } from 'react';
import { Link, Navigate, useNavigate } from 'react-router';
import { z } from 'zod';
import { secondFactor } from '#health-services/contract';
import {
  getCodeFate,
  renewPassword,
  staffCredentials,
  verifySecondFactor,
  type StaffCredentials,
} from '#identity/contract';
import { Refusal } from '#kernel';
import { useCredentials } from '../shared/api/credentials';
import { send } from '../shared/api/send';
import { useCall } from '../shared/api/use-call';
import { arrive, ownPath, useHandover } from './arrival';
import { AuthenticatorDialog } from './authenticator-dialog';
import { LetterNotice, recheckMs } from './letter-fate';
import { PublicStep } from './public-page';
import { Input, PasswordInput, SecretForm } from './secret-form';

const attempt = z.object({
  email: z.string(),
  mobileLogin: z.boolean(),
  deviceID: z.string().optional(),
  method: secondFactor,
  returnTo: ownPath,
});
const halfway = attempt.extend({ login: staffCredentials.extend({ requiresAuthenticatorSetup: z.boolean() }) });

const WHERE = {
  mobile: 'from your text message',
  email: 'from your e-mail',
  authenticator: 'in your authenticator app',
};

const CodeInput = () => (
  <Input
    name="code"
    label="Verification code"
    hint="Or one of your recovery codes."
    autoComplete="one-time-code"
    maxLength={20}
    autoFocus
  />
);

function CodeFate({ login }: { login: StaffCredentials }) {
  const { data } = useCall(
    getCodeFate,
    {},
    { credentials: login, enabled: !useCredentials(), everyMs: (last) => recheckMs(last?.letter) },
  );
  return (
    <LetterNotice letter={data?.letter} what="Your code" remedy="Choose another method, or ask your administrator." />
  );
}

/** A login that is over has to begin again. */
function useStartOver(begun: z.infer<typeof attempt> | undefined) {
  const navigate = useNavigate();
  return async (error: unknown): Promise<undefined> => {
    if (!(error instanceof Refusal && error.status === 401)) throw error;
    const notice = 'Your login has expired or two factor verification has failed. You will need to log in again.';
    await navigate(begun?.mobileLogin ? '/MobileHome' : '/Home', {
      replace: true,
      state: { notice, returnTo: begun?.returnTo },
    });
  };
}

export function TwoFactorVerify() {
  const begun = useHandover(halfway);
  const navigate = useNavigate();
  const startOver = useStartOver(begun);
  const [afterSetup, setAfterSetup] = useState<string>();
  if (!begun) return <Navigate to="/Home" replace />;
  const { login, method, returnTo, mobileLogin } = begun;

  async function submit(typed: (name: string) => string) {
    const answer = await send(verifySecondFactor, { code: typed('code') }, { credentials: login }).catch(startOver);
    if (!answer) return;
    const next = arrive(answer.output, returnTo);
    if (login.requiresAuthenticatorSetup) setAfterSetup(next);
    else await navigate(next, { replace: true });
  }
  // Outside the card, which is drawn afresh when the session begins.
  const setup = afterSetup && <AuthenticatorDialog onClose={() => void navigate(afterSetup, { replace: true })} />;
  return (
    <>
      <PublicStep title="Two-factor verification">
        <SecretForm label="Two-factor verification" button="Verify" onSubmit={submit}>
          <p>
            {login.requiresAuthenticatorSetup
              ? `Before you set up an authenticator app, enter the code ${WHERE.email}.`
              : `Enter the 6-digit code ${WHERE[method]}.`}
          </p>
          {(method !== 'authenticator' || login.requiresAuthenticatorSetup) && <CodeFate login={login} />}
          <CodeInput />
        </SecretForm>
        <Link to={mobileLogin ? '/StandardLoginMobile' : '/StandardLogin'} state={{ returnTo }}>
          Get another code, or choose another method
        </Link>
      </PublicStep>
      {setup}
    </>
  );
}

/** After a login whose password is too old. Someone who is signed in changes theirs in their profile. */
export function UpdatePassword() {
  const begun = useHandover(attempt);
  const navigate = useNavigate();
  const startOver = useStartOver(begun);
  const isSignedIn = Boolean(useCredentials());
  if (!begun) return <Navigate to={isSignedIn ? '/UpdateMyDetails' : '/StandardLogin'} replace />;
  const { method, returnTo, ...who } = begun;

  async function submit(typed: (name: string) => string) {
    const input = { ...who, code: typed('code'), password: typed('password'), newPassword: typed('newPassword') };
    const answer = await send(renewPassword, input).catch(startOver);
    if (answer) await navigate(arrive(answer.output, returnTo), { replace: true });
  }
  return (
    <PublicStep title="Your password is due for a change">
      <SecretForm label="Change your password" button="Change it and sign in" onSubmit={submit}>
        <p>
          Enter the code {WHERE[method]}
          {method === 'authenticator' && `, or the one ${WHERE.email} if you have no app yet`}.
        </p>
        <CodeInput />
        <PasswordInput name="password" label="Current password" />
        <PasswordInput name="newPassword" label="New password" isNew />
      </SecretForm>
    </PublicStep>
  );
}
