import { Link } from 'react-router';
import { ANY_CLINICIAN } from '#kernel';
import * as calls from '#stewardship/contract';
import { statusOf } from '#stewardship/domain';
import { HistoryLink } from '../../audit/history-link';
import { useMay } from '../../shared/me';
import { useTime, type Time } from '../../shared/time';
import { Act, Ask } from '../actions';
import { ApprovalDetails } from './approval-details';

const DAYS = { name: 'days', type: 'number', label: 'Days' } as const;

/** What a decision about a code rests on. */
function factsOf(approval: calls.ApprovalRecord, time: Time) {
  const { expiresAt, extensionAsked: asked } = approval;
  return {
    Status: calls.APPROVAL_STATUSES[statusOf(approval, time.now)],
    Expires: expiresAt ? time.at(expiresAt) : '',
    'Extension asked': asked ? time.signed(asked.by, asked.at) : '',
  };
}

function TeamActions({ approval }: { approval: calls.ApprovalRecord }) {
  const { id, version, granted, isUnverified, extensionAsked, days } = approval;
  const deciding = { about: id, version, restsOn: factsOf(approval, useTime()) };
  const withReason = { ...deciding, name: 'why', label: 'Reason', input: { id, why: '' } } as const;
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
          {...deciding}
          call={calls.grantApproval}
          input={{ id, days }}
          text="Change the days"
          confirm="Grant for these days"
        />
      )}
      {granted && (
        <Ask
          {...DAYS}
          {...deciding}
          call={calls.extendApproval}
          input={{ id, days: extensionAsked?.days ?? 2 }}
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
              about={id}
              input={{ id, why: '' }}
              name="why"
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
