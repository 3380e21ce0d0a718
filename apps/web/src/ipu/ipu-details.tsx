import { IPU_TYPES, type Ipu } from '#ipu/contract';
import { formatDuration, periodsOf, statusOf, type IpuStatus } from '#ipu/domain';
import { formatDay, type Day } from '#kernel';
import { Badge, type Tone } from '../shared/badge';
import { Details } from '../shared/details';
import { useTime } from '../shared/time';
import { formatCost, formatExtensionAsked, formatOutcome } from './facts';

export const STATUSES: Record<IpuStatus, { label: string; tone: Tone }> = {
  waiting: { label: 'Waiting', tone: 'caution' },
  approved: { label: 'Approved', tone: 'good' },
  declined: { label: 'Declined', tone: 'danger' },
  withdrawn: { label: 'Withdrawn', tone: 'danger' },
  completed: { label: 'Completed', tone: 'plain' },
  expired: { label: 'Expired', tone: 'plain' },
};

export function StatusBadge({ ipu, on }: { ipu: Ipu; on: Day }) {
  const { label, tone } = STATUSES[statusOf(ipu, on)];
  return (
    <>
      <Badge tone={tone}>{label}</Badge> {ipu.urgent && !ipu.decision && <Badge tone="danger">Urgent</Badge>}{' '}
      {ipu.awaitsAnswer && <Badge>Needs an answer</Badge>} {ipu.escalated && <Badge>Escalated</Badge>}{' '}
      {ipu.extensionAsked && <Badge tone="caution">Extension asked</Badge>}
    </>
  );
}

/** An IPU as it stands on a day: today in the manager, an earlier one in a replay. */
export function IpuDetails({ ipu, on }: { ipu: Ipu; on: Day }) {
  const time = useTime();
  const { decision, approvalEndDate, completion, lastReviewed } = ipu;
  const periods = periodsOf(ipu);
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
        Outcome: completion && formatOutcome(completion),
        'Earlier outcome': ipu.earlierCompletions?.map((each, index) => (
          <div key={index}>
            <strong>{formatOutcome(each)}</strong> ({time.signed(each.by, each.at)})
          </div>
        )),
        [`${elsewhere?.how === 'verbal' ? 'Verbal' : 'Committee'} decision`]:
          elsewhere && `${elsewhere.decider}, ${formatDay(elsewhere.on)}`,
        [elsewhere ? 'Recorded by' : 'Decided by']: decision && time.signed(decision.by, decision.at),
        Periods:
          periods.length > 1
            ? periods.map(({ firstDay, lastDay }) => (
                <div key={firstDay}>{`${formatDay(firstDay)} to ${formatDay(lastDay)}`}</div>
              ))
            : null,
        'Last day': approvalEndDate && formatDay(approvalEndDate),
        [decision?.status === 'approved' ? 'Conditions' : 'Reason given']: decision?.comment,
        'Since the decision':
          editsSince.map(({ by, at, text }) => `${time.signed(by, at)}: ${text}.`).join(' ') || null,
        'Extension asked for': formatExtensionAsked(ipu) || null,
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
