import { useState } from 'react';
import { course, type ListRow } from '#stewardship/contract';
import { toast } from '../../shared/toast';
import { Kept, Reveal } from '../reveal';
import { ApprovalCard } from './approval-card';
import { CodeForm } from './code-form';

export function ApprovalsSection({ row: { id, patientNumber, approvals, courses } }: { row: ListRow }) {
  const restricted = courses.filter(({ trafficLight }) => trafficLight !== 'green');
  // Once shown it stays, since a form may be open in it.
  const [isShown, setShown] = useState(false);
  if (!isShown && approvals.length + restricted.length > 0) setShown(true);
  if (!isShown) return null;
  return (
    <section className="stack">
      <h3>Approval</h3>
      {approvals.map((approval) => (
        <ApprovalCard key={approval.id} approval={approval} />
      ))}
      <div className="cluster">
        <Kept name={`codes ${id}`} schema={course} items={restricted} keyOf={({ drug }) => drug}>
          {({ drug, orders }) => (
            <Reveal about={id} text={`Give a code for ${drug}`}>
              {(close) => (
                <CodeForm
                  kind="request"
                  button="Grant the code"
                  known={{
                    patientNumber,
                    drug,
                    indication: orders.findLast((order) => order.indication)?.indication ?? '',
                  }}
                  onIssued={({ code }) => {
                    toast(`The code for ${drug} is ${code}, for patient ${patientNumber}.`);
                    close();
                  }}
                  onCancel={close}
                />
              )}
            </Reveal>
          )}
        </Kept>
      </div>
    </section>
  );
}
