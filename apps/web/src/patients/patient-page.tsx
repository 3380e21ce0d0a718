import { Button, Callout } from '@blueprintjs/core';
import { useEffect } from 'react';
import { Link, useParams } from 'react-router';
import { ANY_CLINICIAN, AUDITORS, CARE_TEAM, CHART_WRITERS, type OutputOf } from '#kernel';
import { FACTS_ON_FIRST_PAGE, MOST_FACTS_ON_A_PAGE, getChartPage, type Birth } from '#patients/contract';
import { PatientConsultations } from '../pathways/patient-consultations';
import { refreshCalls } from '../shared/api/query-client';
import { useCall } from '../shared/api/use-call';
import { useMay } from '../shared/me';
import { Disagreements } from '../shared/patient/disagreements';
import { PatientBanner } from '../shared/patient/patient-banner';
import { Loaded } from '../shared/states';
import { useTime, type Time } from '../shared/time';
import { useAddress } from '../shared/use-address';
import { Allergies, Cultures, Doses, Results, Stays } from './chart-sections';
import { MergeRecords } from './merge-records';
import { ActiveOrders } from './orders-by-hand';
import './patients.css';
import { Timeline } from './timeline';

const REFRESH_MS = 30_000;
const MORE_EACH_TIME = 4;

function formatBirth({ birthTime, gestationDays, birthWeightKg }: Birth, time: Time): string {
  const gestation = gestationDays && `${Math.floor(gestationDays / 7)}+${gestationDays % 7} weeks' gestation`;
  return [birthTime && `Born ${time.at(birthTime)}`, gestation, birthWeightKg && `birth weight ${birthWeightKg} kg`]
    .filter(Boolean)
    .join(' · ');
}

export function RecentSave({ chart: { recentSave } }: { chart: OutputOf<typeof getChartPage> }) {
  const time = useTime();
  if (!recentSave || time.minutesSince(recentSave.at) > 5) return null;
  return (
    <Callout intent="primary">Saved in the last 5 minutes by {time.signed(recentSave.by, recentSave.at)}.</Callout>
  );
}

export function PatientPage() {
  const { id = '' } = useParams();
  const time = useTime();
  const address = useAddress();
  const count = Math.min(Number(address.get('facts')) || FACTS_ON_FIRST_PAGE, MOST_FACTS_ON_A_PAGE);
  const call = useCall(getChartPage, { id, count });
  const [mayAudit, mayWrite, mayPlan] = [useMay(AUDITORS), useMay(CHART_WRITERS), useMay(CARE_TEAM)];
  const isClinician = useMay(ANY_CLINICIAN);
  useEffect(() => {
    const timer = setInterval(() => void refreshCalls(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <Loaded call={call}>
      {(chart) => (
        <div className="stack">
          <PatientBanner patient={chart.patient} />
          <RecentSave chart={chart} />
          <Disagreements patientId={chart.patient.id} items={chart.disagreements} />
          <p className="cluster links">
            {formatBirth(chart.birth, time)}
            {mayWrite && <Link to={`/Bedside?patient=${chart.patient.id}`}>Change this chart by hand</Link>}
            <Link to={`/UserView?patient=${chart.patient.id}`}>Follow a pathway</Link>
            <Link to={`/Calculators?patient=${chart.patient.id}`}>Calculate for this patient</Link>
            {isClinician && <Link to={`/ApprovalCodes?patient=${chart.patient.id}`}>Request a code</Link>}
            {isClinician && <Link to={`/IPUManagementDash/new?patient=${chart.patient.id}`}>Request an IPU</Link>}
            {mayPlan && <Link to={`/AssignPatientCare?patient=${chart.patient.id}`}>Care plan</Link>}
            {mayAudit && <Link to={`/Audit?patient=${chart.patient.id}`}>History</Link>}
            {mayAudit && <Link to={`/AccessRecord?patient=${chart.patient.id}`}>Who looked</Link>}
          </p>
          {chart.from && (
            <Callout intent="primary" role="status">
              <span className="cluster">
                Results and doses are shown from {time.at(chart.from)}. There are earlier ones.
                <Button text="Show earlier" onClick={() => address.set({ facts: String(count * MORE_EACH_TIME) })} />
              </span>
            </Callout>
          )}
          <Timeline chart={chart} />
          <div className="chart-sections">
            <ActiveOrders chart={chart} />
            <Results results={chart.results} />
            <Cultures cultures={chart.cultures} />
            <Doses chart={chart} />
            <Allergies allergies={chart.allergies} />
            {isClinician && <PatientConsultations patientId={chart.patient.id} />}
            <Stays chart={chart} />
            <MergeRecords chart={chart} />
          </div>
        </div>
      )}
    </Loaded>
  );
}
