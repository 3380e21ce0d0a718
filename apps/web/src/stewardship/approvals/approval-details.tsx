import { plural } from '#kernel';
import { APPROVAL_SOURCES, APPROVAL_STATUSES, type Approval } from '#stewardship/contract';
import { formatApprovedDrugs, isInForce, statusOf } from '#stewardship/domain';
import { Badge } from '../../shared/badge';
import { Details } from '../../shared/details';
import { formatSpan, useTime, type Time } from '../../shared/time';
import '../stewardship.css';

const TONES = {
  requested: 'caution',
  valid: 'good',
  unverified: 'caution',
  expired: 'danger',
  declined: 'danger',
  revoked: 'danger',
} as const;

function formatStatus(approval: Approval, time: Time): string {
  const status = APPROVAL_STATUSES[statusOf(approval, time.now)];
  const { expiresAt } = approval;
  return expiresAt && isInForce(approval, time.now)
    ? `${status}: ${formatSpan(-time.minutesSince(expiresAt))} left`
    : status;
}

/** A code that was never granted is not shown, so that nobody charts it. */
export const shownCode = ({ granted, code }: Approval) => (granted ? code : '');

export const formatApproval = (approval: Approval, time: Time) =>
  `${shownCode(approval)} ${formatApprovedDrugs(approval)}: ${formatStatus(approval, time)}`.trim();

export function StatusBadge({ approval, time }: { approval: Approval; time: Time }) {
  return <Badge tone={TONES[statusOf(approval, time.now)]}>{formatStatus(approval, time)}</Badge>;
}

/** In a list cell. */
export function ApprovalLine({ approval, time }: { approval: Approval; time: Time }) {
  const { source } = approval;
  return (
    <div>
      <span className="approval-code">{shownCode(approval)}</span> {formatApprovedDrugs(approval)}{' '}
      <StatusBadge approval={approval} time={time} />
      {source.kind === 'pathway' && (
        <div className="muted route-taken">
          {source.title}: {source.route}
        </div>
      )}
    </div>
  );
}

export function ApprovalDetails({ approval }: { approval: Approval }) {
  const time = useTime();
  const {
    source,
    indication,
    days,
    requested,
    granted,
    expiresAt,
    extensionAsked: asked,
    extensionDeclined: refused,
    ended,
  } = approval;
  return (
    <Details
      items={{
        Code: granted && <strong className="approval-code">{approval.code}</strong>,
        Status: <StatusBadge approval={approval} time={time} />,
        Drug: <strong>{formatApprovedDrugs(approval)}</strong>,
        Indication: indication,
        'Asked for': granted ? null : plural(days, 'day'),
        Expires: expiresAt && time.at(expiresAt),
        Source:
          source.kind === 'pathway' ? `${source.title}, version ${source.version}` : APPROVAL_SOURCES[source.kind],
        'Route taken': source.kind === 'pathway' ? source.route : null,
        Approver: source.kind === 'external' ? source.approver : null,
        Reference: source.kind === 'external' ? source.reference : null,
        'Requested by': granted?.by.id === requested.by.id ? null : time.signed(requested.by, requested.at),
        'Issued by': granted && time.signed(granted.by, granted.at),
        'Extension asked':
          asked &&
          [asked.days && plural(asked.days, 'day'), asked.why, time.signed(asked.by, asked.at)]
            .filter(Boolean)
            .join('. '),
        'Not extended': refused && `${refused.why} (${time.signed(refused.by, refused.at)})`,
        Ended: ended && `${ended.why} (${time.signed(ended.by, ended.at)})`,
      }}
    />
  );
}
