import { Callout } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { Link } from 'react-router';
import { Refusal } from '#kernel';
import { logOutOfAllTabs } from '../shared/api/tabs';
import { Loading } from '../shared/states';
import { PublicPage } from './public-page';

async function logOut(): Promise<void> {
  await logOutOfAllTabs().catch((error: unknown) => {
    if (!(error instanceof Refusal && error.status === 401)) throw error;
  });
}

export function Logout() {
  const { mutate, isSuccess, isError } = useMutation({ mutationFn: logOut });
  useEffect(() => mutate(), [mutate]);

  return (
    <PublicPage>
      <div className="public-step">
        <div className="card stack">
          {isSuccess && <Callout intent="success">Logged out successfully</Callout>}
          {isError && (
            <Callout intent="warning">
              You are logged out on this computer, but Wardlight could not be reached to end the session.
            </Callout>
          )}
          {isSuccess || isError ? (
            <p>
              <Link to="/">Log in again</Link>
            </p>
          ) : (
            <Loading />
          )}
        </div>
      </div>
    </PublicPage>
  );
}
