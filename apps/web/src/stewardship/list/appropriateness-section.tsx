import {
  APPROPRIATENESS,
  APPROPRIATENESS_REASONS,
  listAppropriateness,
  retractAppropriateness,
} from '#stewardship/contract';
import { course, type ListRow } from '#stewardship/contract';
import { useCall } from '../../shared/api/use-call';
import { Failure } from '../../shared/failure';
import { useTime } from '../../shared/time';
import { Retract } from '../actions';
import { AssessmentForm } from '../assessment-form';
import { Kept, Reveal } from '../reveal';

export function AppropriatenessSection({ row: { id: patientId, courses } }: { row: ListRow }) {
  const time = useTime();
  const { data, error } = useCall(listAppropriateness, { id: patientId });
  return (
    <section className="stack">
      <h3>Appropriateness</h3>
      <div className="cluster">
        <Kept name={`assess ${patientId}`} schema={course} items={courses} keyOf={({ drug }) => drug}>
          {({ drug, orders }) => {
            const { route = null, indication = null, orderKey = null, stop } = orders.at(-1) ?? {};
            return (
              <Reveal about={patientId} text={`Assess ${drug}`}>
                {(close) => (
                  <AssessmentForm
                    prescription={{ patientId, drug, route, indication, orderKey }}
                    known={{ indicationRecorded: indication !== null, planRecorded: stop ? true : null }}
                    onSaved={close}
                    onCancel={close}
                  />
                )}
              </Reveal>
            );
          }}
        </Kept>
      </div>
      <Failure error={error} />
      {data?.assessments.map(({ id, drug, score, reasons, recordedBy, recordedAt }) => (
        <div key={id} className="cluster">
          <p>
            <strong>
              {drug}: {score} {APPROPRIATENESS[score]}.
            </strong>{' '}
            {reasons.map((reason) => `${APPROPRIATENESS_REASONS[reason]}. `)}
            <span className="muted">{time.signed(recordedBy, recordedAt)}</span>
          </p>
          <Retract call={retractAppropriateness} id={id} />
        </div>
      ))}
    </section>
  );
}
