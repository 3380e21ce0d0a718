import { Button } from '@blueprintjs/core';
import { useEffect, useState, type ReactNode } from 'react';
import { Navigate, Outlet, useLocation, useNavigate } from 'react-router';
import { getMyCare, leaveMyCare } from '#care-plans/contract';
import { Refusal, keysOf } from '#kernel';
import { SURVEYS } from '#surveys/contract';
import { currentCredentials, forgetPatientToken, keepPatientToken, patientToken } from '../shared/api/credentials';
import { queryClient } from '../shared/api/query-client';
import { send } from '../shared/api/send';
import { useCall } from '../shared/api/use-call';
import { DemoStrip } from '../shared/demo-strip';
import { Loaded } from '../shared/states';
import { BirthDateForm } from './birth-date-form';
import './my-care.css';

/** Shows its page once there is a patient session, and gives it the plan as its outlet's context. */
export function PatientFrame() {
  const { hash, pathname } = useLocation();
  const navigate = useNavigate();
  const [token, setToken] = useState(patientToken);
  const link = hash.slice(1);
  const care = useCall(getMyCare, {}, { enabled: token !== null && !link });
  useEffect(() => void scrollTo(0, 0), [pathname]);

  function changeSession(next: string | null) {
    if (next) keepPatientToken(next);
    else forgetPatientToken();
    queryClient.removeQueries({ queryKey: ['call'] });
    setToken(next);
    void navigate('/MyCare', { replace: true });
  }

  if (link) {
    return (
      <Shell>
        <BirthDateForm key={link} link={link} onOpened={changeSession} />
      </Shell>
    );
  }
  const survey = keysOf(SURVEYS).find((each) => SURVEYS[each].path.toLowerCase() === pathname.toLowerCase());
  if (!token && survey && currentCredentials()) return <Navigate to={`/SurveyWording?survey=${survey}`} replace />;
  if (!token || (care.error instanceof Refusal && care.error.status === 401)) {
    return (
      <Shell>
        <h1>Open the link from your care team</h1>
        <p>To see your tasks and surveys, tap the link in the newest message that we sent you.</p>
        {token && (
          <p role="alert">
            You were signed out after an hour. If you have just entered a result, it was not sent. If it worries you,
            ring your care team now.
          </p>
        )}
      </Shell>
    );
  }

  function leave() {
    // The phone forgets the session whether or not the server can be told.
    send(leaveMyCare, {}).catch(() => undefined);
    for (const key of Object.keys(sessionStorage)) if (key.includes('draft patient ')) sessionStorage.removeItem(key);
    changeSession(null);
  }
  return (
    <Shell action={<Button variant="outlined" size="large" text="Sign out" onClick={leave} />}>
      <Loaded call={care}>{(plan) => <Outlet context={plan} />}</Loaded>
    </Shell>
  );
}

function Shell({ action, children }: { action?: ReactNode; children: ReactNode }) {
  return (
    <div className="my-care">
      <title>My care</title>
      <header>
        <DemoStrip />
        <div className="cluster spread">
          <strong>My care</strong>
          {action}
        </div>
      </header>
      <main className="stack">
        {children}
        <p className="muted">Nobody watches this page all the time. In an emergency, ring an ambulance.</p>
      </main>
    </div>
  );
}
