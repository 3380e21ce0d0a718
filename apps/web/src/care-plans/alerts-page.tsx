import { Callout } from '@blueprintjs/core';
import { useState } from 'react';
import { Link } from 'react-router';
import {
  ALERT_KINDS,
  TEAMS,
  acknowledgeAlert,
  careAlerts,
  getCarePlan,
  type Alert,
  type AlertRow,
} from '#care-plans/contract';
import { escalatesAt, isUrgent } from '#care-plans/domain';
import { useCall } from '../shared/api/use-call';
import { Badge } from '../shared/badge';
import { Details } from '../shared/details';
import { TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { PatientBanner } from '../shared/patient/patient-banner';
import { patientColumn } from '../shared/patient/patient-column';
import { Empty } from '../shared/states';
import type { Column, Facet } from '../shared/table/columns';
import { LiveTable } from '../shared/table/live-table';
import { useTime, type Time } from '../shared/time';
import { toast } from '../shared/toast';
import { TwoLines } from '../shared/two-lines';
import { useAddress } from '../shared/use-address';

export const AlertBadge = ({ alert }: { alert: Alert }) => (
  <Badge tone={isUrgent(alert) ? 'danger' : 'caution'}>{ALERT_KINDS[alert.kind]}</Badge>
);

const columnsFor = (time: Time): Column<AlertRow>[] => [
  patientColumn,
  {
    id: 'alert',
    title: 'Alert',
    share: 6,
    text: ({ kind, detail }) => `${ALERT_KINDS[kind]}: ${detail}`,
    cell: (alert) => (
      <div>
        <AlertBadge alert={alert} />
        <div>{alert.detail}</div>
      </div>
    ),
  },
  { id: 'team', title: 'Team', share: 2, text: ({ team }) => TEAMS[team] },
  {
    id: 'waiting',
    title: 'Waiting',
    share: 3,
    text: ({ raisedAt }) => time.at(raisedAt),
    cell: ({ raisedAt, escalations }) => (
      <TwoLines first={time.since(raisedAt)} second={escalations > 0 ? 'Escalated' : null} />
    ),
    sortKey: ({ raisedAt }) => raisedAt,
  },
];

const FACETS: Facet<AlertRow>[] = [
  { id: 'team', title: 'Team', values: ({ team }) => [TEAMS[team]] },
  { id: 'kind', title: 'Kind', values: ({ kind }) => [ALERT_KINDS[kind]] },
];

export function AlertsPage() {
  return (
    <LiveTable
      list={careAlerts}
      label="Care alerts"
      noun="alert"
      columns={columnsFor(useTime())}
      facets={FACETS}
      defaultSort="waiting"
      isPinned={isUrgent}
      empty={
        <Empty title="No alerts are waiting">
          A worrying result, a missed task or a failed message shows here at once.
        </Empty>
      }
      panelTitle="Alert"
      followingPanel={(_, row) => <FollowedAlert row={row} />}
    />
  );
}

/** An alert leaves the list once it is acknowledged. Its panel stays, with whatever was being typed. */
function FollowedAlert({ row }: { row: AlertRow | undefined }) {
  const [alert, setAlert] = useState(row);
  if (row && row !== alert) setAlert(row);
  return (
    <>
      {!row && (
        <Callout intent="primary">This alert has been acknowledged. The patient's care plan says by whom.</Callout>
      )}
      {alert && <AlertPanel alert={alert} isWaiting={row !== undefined} />}
    </>
  );
}

function AlertPanel({ alert, isWaiting }: { alert: AlertRow; isWaiting: boolean }) {
  const time = useTime();
  const address = useAddress();
  const settings = useCall(getCarePlan, { patientInfoID: alert.patientId }).data?.plan.settings;
  const form = useCallForm(acknowledgeAlert, {
    draftName: alert.id,
    defaults: { patientInfoID: alert.patientId, alertId: alert.id, note: '' },
    onSaved() {
      toast('Acknowledged.');
      address.set({ row: null });
    },
  });
  const next = isWaiting ? escalatesAt(alert) : undefined;
  return (
    <>
      <PatientBanner patient={alert.patient} />
      <Details
        items={{
          Alert: <AlertBadge alert={alert} />,
          What: alert.detail,
          Raised: time.at(alert.raisedAt),
          Escalated: alert.escalatedAt && time.at(alert.escalatedAt),
          Escalates: next && time.at(next),
          Mobile: settings?.phone,
          'E-mail': settings?.email,
        }}
      />
      <Link to={`/AssignPatientCare?patient=${alert.patientId}`}>Open the care plan</Link>
      <Form form={form} label="Acknowledge">
        <TextField form={form} name="note" label="What was done (optional)" lines={2} />
        <FormButtons form={form} text="Acknowledge" disabled={!isWaiting} />
      </Form>
    </>
  );
}
