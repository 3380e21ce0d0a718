import { dequal } from 'dequal';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link } from 'react-router';
import { getStayTimeline } from '#stewardship/contract';
import { formatMorphine } from '#stewardship/domain';
import { Order } from '../../patients/order';
import { useCall } from '../../shared/api/use-call';
import { PatientBanner } from '../../shared/patient/patient-banner';
import { ApprovalsSection } from '../approvals/approvals-section';
import { CourseLine } from '../course';
import { InterventionForm } from '../intervention-form';
import { InterventionReview } from '../intervention-review';
import { StayPanel } from '../stay/stay-panel';
import { VteSection } from '../vte';
import { AppropriatenessSection } from './appropriateness-section';
import { Checklists } from './checklist-section';
import { EarlierNotes } from './earlier-notes';
import { FlagsSection } from './flags-section';
import type { OnRound } from './on-round';
import { ResultsSection } from './results-section';
import { Handover, RoundActions } from './round-actions';
import { TasksSection } from './tasks-section';
import { useFlagsSeen } from './use-flags-seen';

/** Read again whenever the row changes, and each minute for the doses that change no row. */
function LiveTimeline({ row, drugClass }: OnRound) {
  const call = useCall(getStayTimeline, { drugClass, patientId: row.id }, { everyMs: 60_000 });
  const drawn = useRef(row);
  useEffect(() => {
    if (!dequal(drawn.current, row)) call.refetch();
    drawn.current = row;
  });
  return <StayPanel timeline={call.data} error={call.error} />;
}

export function PatientPanel({ viewers, notice, ...onRound }: OnRound & { viewers: string; notice: ReactNode }) {
  const { row, drugClass } = onRound;
  useFlagsSeen(row, drugClass);
  return (
    <>
      <p className="key-hints">
        <kbd>j</kbd> next <kbd>k</kbd> back <kbd>Esc</kbd> close
      </p>
      <PatientBanner patient={row.patient} />
      {notice}
      <RoundActions {...onRound} viewers={viewers} />
      <LiveTimeline {...onRound} />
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
