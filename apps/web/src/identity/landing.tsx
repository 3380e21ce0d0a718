import { AnchorButton, Button, Callout } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { Link, Navigate, useNavigate } from 'react-router';
import { z } from 'zod';
import type { Environment } from '#health-services/contract';
import { currentCredentials, expireSession, useCredentials } from '../shared/api/credentials';
import { publicFileUrl, useEnvironment } from '../shared/environment';
import { Failure } from '../shared/failure';
import { Empty, Loaded } from '../shared/states';
import { ensureDevice, useDestination, useHandover } from './arrival';
import { DemoUsers } from './demo-users';
import { PersonalLoginNotice } from './login';
import { PublicPage } from './public-page';
import { SignOnButton } from './sign-on';

const EXPIRED =
  'When attempting access your login flagged as expired or invalid. You will need to log in or click the access link again.';
export const WRONG_ORGANISATION =
  'Your institutional login did not work. Your organisation has not yet enabled single sign on here. Please sign in via personal device login.';

function Antibiograms({ service }: { service: Environment['healthService'] }) {
  const [isOpen, setIsOpen] = useState(false);
  const files = service?.publicFiles.filter(({ slot }) => slot !== 'logo') ?? [];
  return (
    <>
      <Button size="large" text="Antibiograms" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)} />
      {isOpen && (
        <ul className="plain-list card stack antibiograms" aria-label="Antibiograms">
          {files.length === 0 && <li>Your administrator has not uploaded one yet.</li>}
          {files.map(({ slot, title }) => (
            <li key={slot}>
              <a href={publicFileUrl(service, slot)}>{title} (PDF)</a>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function WaysIn({ environment, mobile, returnTo }: { environment: Environment; mobile: boolean; returnTo: string }) {
  const { healthServiceLogin, personalLogin, healthService, demo } = environment;
  const navigate = useNavigate();
  const personal = useMutation({
    mutationFn: async () => mobile && ensureDevice(),
    onSuccess: () => navigate(mobile ? '/StandardLoginMobile' : '/StandardLogin', { state: { returnTo } }),
  });
  if (!healthService) return <Empty title="Nothing is set up yet">Run wardlight init on the server.</Empty>;
  return (
    <>
      {demo && !mobile && <DemoUsers />}
      <PersonalLoginNotice environment={environment} />
      <Failure error={personal.error} />
      <div className="ways-in">
        {healthServiceLogin && <SignOnButton returnTo={returnTo} mobile={mobile} />}
        {personalLogin && (
          <Button size="large" intent="primary" text="Personal Login" onClick={() => personal.mutate()} />
        )}
        {healthService.supportEmail && (
          <AnchorButton size="large" text="E-mail support" href={`mailto:${healthService.supportEmail}`} />
        )}
        <Antibiograms service={healthService} />
      </div>
    </>
  );
}

export function Landing({ notice: usual, mobile = false }: { notice?: string; mobile?: boolean }) {
  const environment = useEnvironment();
  const returnTo = useDestination();
  const notice = useHandover(z.object({ notice: z.string() }))?.notice ?? usual;
  if (useCredentials()) return <Navigate to={returnTo} replace />;
  return (
    <PublicPage>
      {notice && (
        <Callout intent="warning" role="alert">
          {notice}
        </Callout>
      )}
      <Loaded call={environment}>
        {(loaded) => <WaysIn environment={loaded} mobile={mobile} returnTo={returnTo} />}
      </Loaded>
    </PublicPage>
  );
}

/** Whatever session the tab came with is removed. */
export function ExpiredLogin() {
  const [broughtIn] = useState(currentCredentials);
  useEffect(() => expireSession(broughtIn), [broughtIn]);
  const credentials = useCredentials();
  return credentials && credentials === broughtIn ? null : <Landing notice={EXPIRED} />;
}

export function MobileLoginSuccess() {
  if (!useCredentials()) return <Landing mobile />;
  return (
    <PublicPage>
      <Callout intent="success">You are logged in, and this device is registered to your account.</Callout>
      <p>
        <Link to="/Start">Continue to Wardlight</Link>
      </p>
    </PublicPage>
  );
}
