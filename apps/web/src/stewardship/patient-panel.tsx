import { Callout } from '@blueprintjs/core';
import { Link } from 'react-router';
import type { DrugClass } from '#formulary/contract';
import type { ListRow } from '#stewardship/contract';
import { Order } from '../patients/order';
import { PatientBanner } from '../shared/patient/patient-banner';
import { CourseLine } from './course';
import { InterventionForm } from './intervention-form';
import { InterventionReview } from './intervention-review';

export function PatientPanel({ row, drugClass }: { row: ListRow; drugClass: DrugClass }) {
  return (
    <>
      <PatientBanner patient={row.patient} />
      {row.flags.map(({ evidence }) => (
        <Callout key={evidence} intent="warning">
          {evidence}.
        </Callout>
      ))}
      {row.courses.map((course) => (
        <div key={course.drug} className="stack tight">
          <CourseLine course={course} withDirections={false} />
          {course.orders.map((order) => (
            <Order key={order.orderKey} order={order} />
          ))}
        </div>
      ))}
      <p>
        <Link to={`/Patients/${row.id}`}>All of this patient's orders</Link>
      </p>
      <section className="stack">
        <h3>Record an intervention</h3>
        <InterventionForm row={row} drugClass={drugClass} />
      </section>
      {row.interventions.map((intervention) => (
        <section key={intervention.id} className="stack">
          <h3>Intervention</h3>
          <InterventionReview intervention={intervention} />
        </section>
      ))}
    </>
  );
}
