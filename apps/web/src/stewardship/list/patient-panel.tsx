import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ListRow, ProgrammeClass } from '#stewardship/contract';
import { formatMorphine } from '#stewardship/domain';
import { Order } from '../../patients/order';
import { PatientBanner } from '../../shared/patient/patient-banner';
import { ApprovalsSection } from '../approvals/approvals-section';
import { CourseLine } from '../course';
import { InterventionForm } from '../intervention-form';
import { InterventionReview } from '../intervention-review';
import { VteSection } from '../vte';
import { AppropriatenessSection } from './appropriateness-section';
import { Checklists } from './checklist-section';
import { EarlierNotes } from './earlier-notes';
import { FlagsSection } from './flags-section';
import { ResultsSection } from './results-section';
import { Handover, RoundActions } from './round-actions';
import { TasksSection } from './tasks-section';
import { useSighting } from './use-sighting';

export interface OnRound {
  row: ListRow;
  drugClass: ProgrammeClass;
}

export function PatientPanel({ viewers, notice, ...onRound }: OnRound & { viewers: string; notice: ReactNode }) {
  const { row, drugClass } = onRound;
  useSighting(row, drugClass);
  return (
    <>
      <PatientBanner patient={row.patient} />
      {notice}
      <RoundActions {...onRound} viewers={viewers} />
      <FlagsSection {...onRound} />
      {row.interventions.map((intervention) => (
        <section key={intervention.id} className="stack">
          <h3>Intervention</h3>
          <InterventionReview intervention={intervention} />
        </section>
      ))}
      {drugClass === 'antimicrobial' && <ApprovalsSection row={row} />}
      {drugClass === 'antithrombotic' && <VteSection row={row} />}
      {drugClass === 'general' && <TasksSection row={row} />}
      <section className="stack">
        <h3>Treatment</h3>
        {row.courses.map((course) => (
          <div key={course.drug} className="stack tight">
            <CourseLine course={course} withDirections={false} />
            {course.orders.map((order) => (
              <Order key={order.orderKey} order={order} />
            ))}
          </div>
        ))}
        {row.morphine && (
          <p>Oral morphine equivalent a day: {formatMorphine(row.morphine)}. Never use it to switch opioids.</p>
        )}
        <p>
          <Link to={`/Patients/${row.id}`}>The whole chart</Link>
        </p>
      </section>
      <Checklists {...onRound} />
      <ResultsSection row={row} />
      <Handover {...onRound} />
      <EarlierNotes {...onRound} />
      <section className="stack">
        <h3>Record an intervention</h3>
        <InterventionForm {...onRound} />
      </section>
      {drugClass === 'antimicrobial' && <AppropriatenessSection row={row} />}
    </>
  );
}
