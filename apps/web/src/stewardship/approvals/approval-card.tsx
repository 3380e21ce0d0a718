import { Link } from 'react-router';
import { ANY_CLINICIAN } from '#kernel';
import * as calls from '#stewardship/contract';
import { HistoryLink } from '../../audit/history-link';
import { useMay } from '../../shared/me';
import { Act, Ask } from '../actions';
import { ApprovalDetails } from './approval-details';

const DAYS = { type: 'number', label: 'Days' } as const;

function TeamActions({ approval }: { approval: calls.ApprovalRecord }) {
  const { id, version, granted, isUnverified, extensionAsked, days } = approval;
  const withDays = (answer: string) => ({ id, days: Number(answer) });
  const withReason = { version, label: 'Reason', input: (why: string) => ({ id, why }) };
  return (
    <>
      {(!granted || isUnverified) && (
        <Act
          call={calls.grantApproval}
          input={{ id }}
          version={version}
          intent="primary"
          text={granted ? 'Confirm' : 'Grant'}
        />
      )}
      {!granted && (
        <Ask
          {...DAYS}
          call={calls.grantApproval}
          input={withDays}
          version={version}
          initial={String(days)}
          text="Change the days"
          confirm="Grant for these days"
        />
      )}
      {granted && (
        <Ask
          {...DAYS}
          call={calls.extendApproval}
          input={withDays}
          version={version}
          initial={String(extensionAsked?.days ?? 2)}
          text="Extend"
          confirm="Add these days"
        />
      )}
      {(!granted || extensionAsked) && (
        <Ask {...withReason} call={calls.declineApproval} text="Decline" confirm="Decline the request" />
      )}
      {granted && <Ask {...withReason} call={calls.revokeApproval} text="Revoke" confirm="Revoke the code" />}
    </>
  );
}

/** A code, and what this user can do with it. */
export function ApprovalCard({ approval }: { approval: calls.ApprovalRecord }) {
  const isTeam = useMay(calls.grantApproval.access);
  const { id, source, granted, ended, extensionAsked } = approval;
  const isClinician = useMay(ANY_CLINICIAN);
  return (
    <>
      <ApprovalDetails approval={approval} />
      {source.kind === 'pathway' && isClinician && (
        <p>
          <Link to={`/Consultations/${source.consultationId}`}>See the consultation</Link>
        </p>
      )}
      <HistoryLink kind="approval" id={id} />
      {!ended && (
        <div className="cluster">
          {isTeam && <TeamActions approval={approval} />}
          {!isTeam && granted && !extensionAsked && (
            <Ask
              call={calls.askForExtension}
              input={(why) => ({ id, why })}
              text="Ask to extend"
              label="Why, and for how long"
              confirm="Send to the team"
            />
          )}
        </div>
      )}
    </>
  );
}
