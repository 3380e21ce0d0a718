import { Link } from 'react-router';
import { STOPS, TEAMS, carePlans, findCarePatients } from '#care-plans/contract';
import { Badge } from '../shared/badge';
import { LiveMarker } from '../shared/live/live-marker';
import { useLiveList } from '../shared/live/use-live-list';
import { PatientLine } from '../shared/patient/patient-banner';
import { PatientPicker } from '../shared/patient/patient-picker';
import { Empty, Failed, Loading } from '../shared/states';
import { SimpleTable } from '../shared/table/simple-table';
import { useAddress } from '../shared/use-address';
import './care-plans.css';
import { PlanPage } from './plan-page';

export function PlansPage() {
  const address = useAddress();
  const { rows, liveness, error } = useLiveList(carePlans);
  const patientId = address.get('patient');
  if (patientId) return <PlanPage key={patientId} patientId={patientId} rows={rows} liveness={liveness} />;

  const sorted = rows?.toSorted(
    (a, b) => Number(a.stopped !== null) - Number(b.stopped !== null) || b.openAlerts - a.openAlerts,
  );
  return (
    <>
      <div className="card narrow">
        <PatientPicker
          label="Find a patient, to start or open a plan"
          call={findCarePatients}
          onPick={({ id }) => address.set({ patient: id })}
        />
      </div>
      {!sorted && (error ? <Failed error={error} /> : <Loading />)}
      {sorted?.length === 0 && <Empty title="No care plans yet">Find a patient above to start one.</Empty>}
      {sorted && sorted.length > 0 && (
        <section className="card stack">
          <div className="cluster">
            <h2>Plans</h2>
            <LiveMarker liveness={liveness} />
          </div>
          <SimpleTable
            fullHeight
            label="Plans"
            headers={['Patient', 'Status', 'Team', 'Care points', 'Done', 'Missed', 'Alerts']}
            rows={sorted.map((row) => [
              <Link key="" className="plan-link" to={`?patient=${row.patientId}`}>
                <PatientLine patient={row.patient} />
              </Link>,
              <Badge key="" tone={row.stopped ? 'plain' : 'good'}>
                {row.stopped ? STOPS[row.stopped] : 'Running'}
              </Badge>,
              TEAMS[row.team],
              row.points,
              row.done,
              row.missed,
              row.openAlerts > 0 && (
                <Badge key="" tone="danger">
                  {row.openAlerts} waiting
                </Badge>
              ),
            ])}
          />
        </section>
      )}
    </>
  );
}
