import { IPU_OUTCOMES, IPU_TYPES, type Ipu } from '#ipu/contract';
import { formatDuration, statusOf, type IpuStatus } from '#ipu/domain';
import { formatDay, type Day } from '#kernel';
import { Badge, type Tone } from '../shared/badge';
import { Details } from '../shared/details';
import { useTime } from '../shared/time';

export const STATUSES: Record<IpuStatus, { label: string; tone: Tone }> = {
  waiting: { label: 'Waiting', tone: 'caution' },
  approved: { label: 'Approved', tone: 'good' },
  declined: { label: 'Declined', tone: 'danger' },
  withdrawn: { label: 'Withdrawn', tone: 'danger' },
  completed: { label: 'Completed', tone: 'plain' },
  expired: { label: 'Expired', tone: 'plain' },
};

const dollars = new Intl.NumberFormat('en-AU', {
  style: 'currency',
  currency: 'AUD',
  trailingZeroDisplay: 'stripIfInteger',
});

export const formatCost = ({ costDollars }: Ipu) =>
  costDollars === null ? 'Cost not known' : dollars.format(costDollars);

export function StatusBadge({ ipu, on }: { ipu: Ipu; on: Day }) {
  const { label, tone } = STATUSES[statusOf(ipu, on)];
  return (
    <>
      <Badge tone={tone}>{label}</Badge> {ipu.urgent && !ipu.decision && <Badge tone="danger">Urgent</Badge>}{' '}
      {ipu.awaitsAnswer && <Badge>Needs an answer</Badge>} {ipu.escalated && <Badge>Escalated</Badge>}
    </>
  );
}

/** An IPU as it stands on a day: today in the manager, an earlier one in a replay. */
export function IpuDetails({ ipu, on }: { ipu: Ipu; on: Day }) {
  const time = useTime();
  const { decision, approvalEndDate, completion, lastReviewed } = ipu;
  const elsewhere = decision?.elsewhere;
  // A printed approval must not pass off the requester's later words as what was approved.
  const editsSince = ipu.remarks.filter(
    ({ kind, by, at, text }) =>
      decision && kind === 'change' && by.id === ipu.requestedBy.id && at > decision.at && text?.startsWith('changed'),
  );
  return (
    <Details
      items={{
        Status: <StatusBadge ipu={ipu} on={on} />,
        Outcome:
          completion &&
          [completion.outcome ? IPU_OUTCOMES[completion.outcome] : 'Not recorded', completion.comment]
            .filter(Boolean)
            .join('. '),
        [`${elsewhere?.how === 'verbal' ? 'Verbal' : 'Committee'} decision`]:
          elsewhere && `${elsewhere.decider}, ${formatDay(elsewhere.on)}`,
        [elsewhere ? 'Recorded by' : 'Decided by']: decision && time.signed(decision.by, decision.at),
        'Last day': approvalEndDate && formatDay(approvalEndDate),
        [decision?.status === 'approved' ? 'Conditions' : 'Reason given']: decision?.comment,
        'Since the decision':
          editsSince.map(({ by, at, text }) => `${time.signed(by, at)}: ${text}.`).join(' ') || null,
        Medicine: <strong>{ipu.drug}</strong>,
        Dose: ipu.dose,
        Duration: formatDuration(ipu),
        Cost: formatCost(ipu),
        Type: IPU_TYPES[ipu.type],
        Indication: ipu.indication,
        Reasons: ipu.reasons,
        'Earlier therapy': ipu.earlierTherapy,
        Monitoring: ipu.monitoring,
        'End point': ipu.endPoint,
        'Last reviewed': lastReviewed && formatDay(lastReviewed),
        'Requested by': time.signed(ipu.requestedBy, ipu.requestedAt),
      }}
    />
  );
}
