import { Link } from 'react-router';
import { listDisagreements } from '#patients/contract';
import { useCall } from '../shared/api/use-call';
import { Disagreements } from '../shared/patient/disagreements';
import { PatientLine } from '../shared/patient/patient-banner';
import { Loaded } from '../shared/states';

export function DisagreementQueue() {
  const call = useCall(listDisagreements, {});
  return (
    <section className="card stack" aria-label="Disagreements">
      <h2>Disagreements</h2>
      <Loaded call={call}>
        {({ patients }) => (
          <>
            <p className={patients.length === 0 ? 'muted' : undefined}>
              {patients.length === 0
                ? "No current patient's sources disagree."
                : 'Each goes by itself when its source puts it right. Until then, correct the chart by hand, or say that it is right.'}
            </p>
            {patients.map(({ patient, disagreements }) => (
              <div key={patient.id} className="stack tight">
                <PatientLine patient={patient} />
                <Disagreements patientId={patient.id} items={disagreements} />
                <p className="cluster links">
                  <Link to={`/Patients/${patient.id}`}>Whole chart</Link>
                  <Link to={`/Bedside?patient=${patient.id}`}>Correct it by hand</Link>
                </p>
              </div>
            ))}
          </>
        )}
      </Loaded>
    </section>
  );
}
