import { ipuEvents, type Ipu, type Remark } from '#ipu/contract';
import { Refusal, patientOf, stream, type Day } from '#kernel';
import { describeIpuEvent } from './describe.js';

const UNDECIDED = { decision: null, startsOn: null, approvalEndDate: null, expired: false };
const SETTLED = { awaitsAnswer: false, escalated: false };

export const ipuStream = stream({
  kind: 'ipu',
  noun: 'IPU',
  events: ipuEvents,
  beginsWith: 'IpuRequested',
  begin: (event): Ipu => ({
    ...{ ...event.data, ...UNDECIDED, ...SETTLED },
    ...{ patientId: patientOf(event), requestedBy: event.actor },
    ...{ requestedAt: event.recordedAt, waitingSince: event.recordedAt },
    ...{ lastReviewed: null, completion: null, remarks: [], attachments: [] },
  }),
  evolve(ipu, event): Ipu {
    const { type, data, actor: by, recordedAt: at } = event;
    const remarked = (kind: Remark['kind'], text: string | null) => ({
      ...ipu,
      remarks: [...ipu.remarks, { kind, text, by, at }],
    });
    const changed = () => remarked('change', describeIpuEvent(event));
    switch (type) {
      case 'IpuRequestAmended': {
        const { changed: fields, needsApprovalAgain, ...request } = data;
        const endIsVoid = fields.includes('approvalDuration') || fields.includes('durationUnits');
        const amended = { ...changed(), ...request, ...(endIsVoid && { approvalEndDate: null }) };
        return needsApprovalAgain ? { ...amended, ...UNDECIDED, ...SETTLED, waitingSince: at } : amended;
      }
      case 'IpuInformationRequested':
        return { ...remarked('question', data.question), awaitsAnswer: true };
      case 'IpuInformationGiven':
        return { ...remarked('answer', data.answer), awaitsAnswer: false };
      case 'IpuEscalated':
        return { ...remarked('escalation', data.reason), escalated: true };
      case 'IpuApproved': {
        const { conditions: comment, elsewhere, ...period } = data;
        return { ...ipu, ...period, ...SETTLED, decision: { status: 'approved', by, at, comment, elsewhere } };
      }
      case 'IpuDeclined':
      case 'IpuApprovalWithdrawn':
      case 'IpuRequestWithdrawn': {
        const { reason: comment, ...rest } = data;
        const status = type === 'IpuDeclined' ? 'declined' : 'withdrawn';
        return { ...ipu, ...UNDECIDED, ...SETTLED, decision: { status, by, at, comment, ...rest } };
      }
      case 'IpuDurationSet':
      case 'IpuExtended':
        return { ...changed(), ...data, expired: false, escalated: ipu.escalated && !ipu.decision };
      case 'IpuReviewed':
        return {
          ...remarked('review', data.finding),
          lastReviewed: data.on > (ipu.lastReviewed ?? '') ? data.on : ipu.lastReviewed,
        };
      case 'IpuExpired':
        return { ...ipu, expired: true };
      case 'IpuCompleted':
        return { ...ipu, ...SETTLED, completion: { ...data, by, at } };
      case 'IpuReopened':
        return { ...changed(), completion: null };
      case 'IpuNoteAdded':
        return remarked('note', data.text);
      case 'IpuFileAttached':
        return { ...ipu, attachments: [...ipu.attachments, data] };
    }
  },
  describe: describeIpuEvent,
});

export type IpuStatus = 'waiting' | 'approved' | 'expired' | 'declined' | 'withdrawn' | 'completed';

/** An approval ends with its last day, whether or not the job that records that has run. */
export function statusOf({ decision, approvalEndDate, expired, completion }: Ipu, today: Day): IpuStatus {
  if (completion) return 'completed';
  if (decision?.status !== 'approved') return decision?.status ?? 'waiting';
  return expired || (approvalEndDate && approvalEndDate < today) ? 'expired' : 'approved';
}

/** Refuses unless the IPU is in one of these states. `action` completes "so it cannot …". */
export function requireStatus(ipu: Ipu, today: Day, action: string, ...allowed: IpuStatus[]): IpuStatus {
  const status = statusOf(ipu, today);
  if (allowed.includes(status)) return status;
  throw new Refusal('IPU_WRONG_STATE', `This IPU is ${status}, so it cannot ${action}.`, 409);
}

export const flagsOf = ({ decision, completion, lastReviewed, remarks }: Ipu) => ({
  approved: decision?.status === 'approved',
  completed: completion !== null,
  reviewed: lastReviewed !== null,
  note: remarks.findLast(({ kind }) => kind === 'note')?.text ?? null,
});
