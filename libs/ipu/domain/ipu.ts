import { ipuEvents, type Duration, type Ipu } from '#ipu/contract';
import { formatDay, patientOf, plural, stream, type Day } from '#kernel';

export const formatDuration = ({ approvalDuration, durationUnits }: Duration) =>
  plural(approvalDuration, durationUnits.slice(0, -1));

export const ipuStream = stream({
  kind: 'ipu',
  noun: 'IPU',
  events: ipuEvents,
  beginsWith: 'IpuRequested',
  begin: (event): Ipu => ({
    ...event.data,
    patientId: patientOf(event),
    requestedBy: event.actor,
    requestedAt: event.recordedAt,
    decision: null,
    approvalEndDate: null,
  }),
  evolve(ipu, { type, data, actor: by, recordedAt: at }): Ipu {
    switch (type) {
      case 'IpuApproved': {
        const { conditions, ...period } = data;
        return { ...ipu, ...period, decision: { status: 'approved', by, at, comment: conditions } };
      }
      case 'IpuDeclined':
        return { ...ipu, decision: { status: 'declined', by, at, comment: data.reason } };
      case 'IpuApprovalWithdrawn':
        return { ...ipu, approvalEndDate: null, decision: { status: 'withdrawn', by, at, comment: data.reason } };
    }
  },
  describe({ type, data }) {
    switch (type) {
      case 'IpuRequested':
        return `requested ${data.drug} for ${formatDuration(data)}`;
      case 'IpuApproved':
        return `approved the request until ${formatDay(data.approvalEndDate)}`;
      case 'IpuDeclined':
        return 'declined the request';
      case 'IpuApprovalWithdrawn':
        return 'withdrew the approval';
    }
  },
});

export type IpuStatus = 'waiting' | 'approved' | 'expired' | 'declined' | 'withdrawn';

export function statusOf({ decision, approvalEndDate }: Ipu, today: Day): IpuStatus {
  return approvalEndDate && approvalEndDate < today ? 'expired' : (decision?.status ?? 'waiting');
}
