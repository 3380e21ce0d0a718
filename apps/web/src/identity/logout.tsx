import { Callout } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { Link } from 'react-router';
import { signOut } from '#identity/contract';
import { Refusal } from '#kernel';
import { endSession } from '../shared/api/credentials';
import { send } from '../shared/api/send';
import { Loading } from '../shared/states';
import { PublicPage } from './public-page';

/** The tab forgets the session at once, whether or not the server can be told. */
async function logOut(): Promise<void> {
  const telling = send(signOut, {});
  endSession();
  await telling.catch((error: unknown) => {
    if (!(error instanceof Refusal && error.status === 401)) throw error;
  });
}

export function Logout() {
  const { mutate, isSuccess, isError } = useMutation({ mutationFn: logOut });
  useEffect(() => mutate(), [mutate]);

  return (
    <PublicPage>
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
    </PublicPage>
  );
}
