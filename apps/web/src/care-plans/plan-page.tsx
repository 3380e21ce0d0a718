import { Button, Callout } from '@blueprintjs/core';
import { useEffect, useState } from 'react';
import { Link } from 'react-router';
import { STOPS, TEAMS, getCarePlan, sendCareLink, setPlanRunning, type PlanRow } from '#care-plans/contract';
import { plural } from '#kernel';
import { HistoryLink } from '../audit/history-link';
import { refreshCalls } from '../shared/api/query-client';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { LiveMarker } from '../shared/live/live-marker';
import type { Liveness } from '../shared/live/use-live-list';
import { PatientBanner } from '../shared/patient/patient-banner';
import { Loaded } from '../shared/states';
import { toast } from '../shared/toast';
import { useAddress } from '../shared/use-address';
import type { PlanProps } from './plan-props';
import { Points } from './points';
import { Results } from './results';
import { SettingsForm } from './settings-form';
import { Timeline } from './timeline';

const TABS = {
  points: { title: 'Care points', Component: Points },
  timeline: { title: 'Timeline', Component: Timeline },
  results: { title: 'Results and scores', Component: Results },
  contact: { title: 'Contact and team', Component: SettingsForm },
};

export function PlanPage({
  patientId,
  rows = [],
  liveness,
}: {
  patientId: string;
  rows?: PlanRow[];
  liveness: Liveness;
}) {
  const call = useCall(getCarePlan, { patientInfoID: patientId });
  const asked = useAddress().get('tab');
  const [name, tab] = Object.entries(TABS).find(([each]) => each === asked) ?? ['points', TABS.points];
  const liveVersion = rows.find((row) => row.patientId === call.data?.patientId)?.version ?? 0;
  const isBehind = liveVersion > (call.data?.version ?? 0);
  useEffect(() => {
    if (isBehind) void refreshCalls();
  }, [isBehind, liveVersion]);

  return (
    <Loaded call={call}>
      {(props) => (
        <>
          <div className="cluster spread">
            <Link to="/AssignPatientCare">All plans</Link>
            <LiveMarker liveness={liveness} />
          </div>
          <PatientBanner patient={props.patient} />
          <Status {...props} />
          {props.version > 0 && <HistoryLink kind="carePlan" id={props.patientId} />}
          <nav className="tabs" aria-label="Care plan">
            {Object.entries(TABS).map(([each, { title }]) => (
              <Link
                key={each}
                to={`?patient=${patientId}&tab=${each}`}
                aria-current={each === name ? 'page' : undefined}
              >
                {title}
              </Link>
            ))}
          </nav>
          <tab.Component key={props.patientId} {...props} />
        </>
      )}
    </Loaded>
  );
}

function Status({ patientId: patientInfoID, patient, plan, emptyTeams }: PlanProps) {
  const [status, link] = [useCommand(setPlanRunning), useCommand(sendCareLink)];
  const { stopped, settings } = plan;
  const waiting = plan.alerts.filter(({ acknowledged }) => !acknowledged);
  const [asking, setAsking] = useState<'optedOut' | 'ended'>();
  const set = (next: 'running' | 'optedOut' | 'ended') => () =>
    void status.run({ patientInfoID, status: next }).then((done) => done && setAsking(undefined));
  return (
    <>
      {stopped && <Callout intent="warning">{STOPS[stopped]}. No trigger runs, and nothing is sent.</Callout>}
      {!settings.phone && !settings.email && (
        <Callout intent="warning">No message can reach this patient. Fill in "Contact and team".</Callout>
      )}
      {emptyTeams.includes(settings.team) && (
        <Callout intent="warning">
          Nobody is in this plan's team ({TEAMS[settings.team]}), so its alerts escalate at once. Choose another under
          "Contact and team".
        </Callout>
      )}
      {!patient.birthDate && (
        <Callout intent="warning">The patient cannot open a link until their date of birth is recorded.</Callout>
      )}
      {waiting[0] && (
        <Callout intent="danger" className="plan-alerts">
          <Link to={`/CareAlerts?row=${waiting[0].id}`}>{plural(waiting.length, 'alert')} to acknowledge</Link>
        </Callout>
      )}
      <div className="cluster">
        {stopped ? (
          <Button
            text={stopped === 'optedOut' ? 'The patient has asked to resume' : 'Resume the plan'}
            onClick={set('running')}
          />
        ) : (
          <>
            <Button
              text="Send the patient a link"
              loading={link.isPending}
              onClick={() => void link.run({ patientInfoID }).then((done) => done && toast('The link is on its way.'))}
            />
            <Button
              className="plan-stops"
              variant="minimal"
              text="The patient opts out"
              onClick={() => setAsking('optedOut')}
            />
            <Button variant="minimal" text="End the plan" onClick={() => setAsking('ended')} />
          </>
        )}
      </div>
      {asking && !stopped && (
        <div className="cluster" role="alert">
          Tasks that are due are cancelled, and results raise no more alerts.
          <Button intent="danger" text={asking === 'ended' ? 'End it' : 'Record the opt-out'} onClick={set(asking)} />
          <Button text="Keep it running" onClick={() => setAsking(undefined)} />
        </div>
      )}
      <Failure error={status.error ?? link.error} />
    </>
  );
}
