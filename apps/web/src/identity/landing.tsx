import { Callout } from '@blueprintjs/core';
import { Navigate, useLocation } from 'react-router';
import { z } from 'zod';
import { getEnvironment } from '#health-services/contract';
import { useCredentials } from '../shared/api/credentials';
import { useCall } from '../shared/api/use-call';
import { Empty, Loaded } from '../shared/states';
import { DemoUsers } from './demo-users';
import { PublicPage } from './public-page';

const arrival = z.object({ returnTo: z.string().regex(/^\/[^/\\]/) });

export function Landing({ expired = false }: { expired?: boolean }) {
  const environment = useCall(getEnvironment, {});
  const returnTo = arrival.safeParse(useLocation().state).data?.returnTo;
  if (useCredentials()) return <Navigate to={returnTo ?? '/Start'} replace />;

  return (
    <PublicPage>
      {expired && (
        <Callout intent="warning" role="alert">
          When attempting access your login flagged as expired or invalid. You will need to log in or click the access
          link again.
        </Callout>
      )}
      <Loaded call={environment}>
        {({ demo }) =>
          demo ? (
            <DemoUsers />
          ) : (
            <Empty title="There is no way to sign in here">Only the demo has one. Start Wardlight with --demo.</Empty>
          )
        }
      </Loaded>
    </PublicPage>
  );
}
