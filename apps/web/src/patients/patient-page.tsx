import { Link, useParams } from 'react-router';
import { listActivity } from '#audit/contract';
import { getPatient } from '#patients/contract';
import { useCall } from '../shared/api/use-call';
import { useMay } from '../shared/me';
import { PatientBanner } from '../shared/patient/patient-banner';
import { Loaded } from '../shared/states';
import { Order } from './order';

export function PatientPage() {
  const { id = '' } = useParams();
  const chart = useCall(getPatient, { id });
  const mayAudit = useMay(listActivity.access);

  return (
    <Loaded call={chart}>
      {({ patient, activeOrders }) => (
        <div className="stack narrow">
          <PatientBanner patient={patient} />
          {mayAudit && (
            <p>
              <Link to={`/Audit?patient=${id}`}>History of interventions and IPUs</Link>
            </p>
          )}
          <section className="card stack">
            <h2>Active orders</h2>
            {activeOrders.length === 0 && <p>No active order has been reported.</p>}
            {activeOrders
              .toSorted((a, b) => a.drugText.localeCompare(b.drugText))
              .map((order) => (
                <Order key={order.orderKey} order={order} />
              ))}
          </section>
        </div>
      )}
    </Loaded>
  );
}
