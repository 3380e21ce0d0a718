import type { ListRow } from '#stewardship/contract';
import { toast } from '../../shared/toast';
import { Reveal } from '../actions';
import { ApprovalCard } from './approval-card';
import { CodeForm } from './code-form';

export function ApprovalsSection({ row: { patientNumber, approvals, courses } }: { row: ListRow }) {
  const restricted = courses.filter(({ trafficLight }) => trafficLight !== 'green');
  if (approvals.length + restricted.length === 0) return null;
  return (
    <section className="stack">
      <h3>Approval</h3>
      {approvals.map((approval) => (
        <ApprovalCard key={approval.id} approval={approval} />
      ))}
      <div className="cluster">
        {restricted.map(({ drug, orders }) => (
          <Reveal key={drug} text={`Give a code for ${drug}`}>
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
                  toast(`The code is ${code}.`);
                  close();
                }}
              />
            )}
          </Reveal>
        ))}
      </div>
    </section>
  );
}
