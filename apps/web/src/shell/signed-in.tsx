import { Suspense } from 'react';
import { Link, Navigate, Route, Routes, useLocation } from 'react-router';
import { getMe } from '#identity/contract';
import { permits, type OutputOf } from '#kernel';
import { LockScreen, useIdleLock } from '../identity/idle-lock';
import { OfflineStrip } from '../offline/offline-strip';
import { useCredentials, useLocked, useSessionExpired } from '../shared/api/credentials';
import { answerOfflineWith } from '../shared/api/send';
import { useCall } from '../shared/api/use-call';
import { REPORTS_PATH, onDemand, type Screen } from '../shared/area';
import { MeContext, useMe } from '../shared/me';
import { useCopy, useIsOffline } from '../shared/offline/copy';
import { Page } from '../shared/page';
import { Empty, Failed, Forbidden, Loading } from '../shared/states';
import { SCREENS } from './areas';
import { Frame } from './frame';

const Home = onDemand(async () => (await import('./home')).Home);

const HOME: Screen = { path: '/Start', title: 'Home', access: 'signedIn', Component: Home };

answerOfflineWith(async (...asked) => (await import('../offline/answers')).answerFromCopy(...asked));

/** Everything behind the sign-in. Someone without a session is sent to the landing page, and back here afterwards. */
export function SignedIn() {
  const credentials = useCredentials();
  const isLocked = useLocked();
  const expired = useSessionExpired();
  const { pathname, search } = useLocation();
  const [copy, isOffline] = [useCopy(), useIsOffline()];
  // Nobody can sign in or unlock without the server, so published content opens by itself, with no privileges.
  if (copy && (!credentials || isLocked) && isOffline !== false)
    return isOffline ? <Screens me={copy.me} /> : <Loading />;
  if (!credentials)
    return <Navigate to={expired ? '/ExpiredLogin' : '/'} state={{ returnTo: pathname + search }} replace />;
  return isLocked ? <LockScreen /> : <Workspace />;
}

function Workspace() {
  const me = useCall(getMe, {});
  useIdleLock(me.data?.healthService.idleLockMinutes ?? 0);
  const [copy, isOffline] = [useCopy(), useIsOffline()];
  const known = me.data ?? (isOffline ? copy?.me : undefined);
  if (known) return <Screens me={known} />;
  return <main>{me.error ? <Failed error={me.error} retry={me.refetch} /> : <Loading />}</main>;
}

function Screens({ me }: { me: OutputOf<typeof getMe> }) {
  return (
    <MeContext value={me}>
      <Frame>
        <OfflineStrip />
        <Routes>
          <Route path="/Start" element={<Guarded key="home" screen={HOME} />} />
          {SCREENS.map((screen) => (
            <Route key={screen.path} path={screen.path} element={<Guarded key={screen.path} screen={screen} />} />
          ))}
          <Route path="*" element={<NoSuchPage />} />
        </Routes>
      </Frame>
    </MeContext>
  );
}

/** Without the privilege the screen is not shown, and the user stays signed in. The server checks again. */
function Guarded({ screen: { access, title, menu, Component } }: { screen: Screen }) {
  const allowed = permits(access, useMe().privileges);
  return (
    <>
      {menu?.group === 'Reports' && (
        <Link className="back-link no-print" to={REPORTS_PATH}>
          ‹ All reports
        </Link>
      )}
      <Page title={title}>
        <Suspense fallback={<Loading />}>{allowed ? <Component /> : <Forbidden access={access} />}</Suspense>
      </Page>
    </>
  );
}

function NoSuchPage() {
  return (
    <Page title="Page not found">
      <Empty title="There is no page at this address">Check the link, or choose a screen from the menu.</Empty>
    </Page>
  );
}
