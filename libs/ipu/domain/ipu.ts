import { ipuEvents, type Attachment, type Ipu, type Remark } from '#ipu/contract';
import { Refusal, patientOf, stream, type Day } from '#kernel';
import { describeIpuEvent, formatDuration } from './describe.js';
import { keptForReckoning, repriced } from './stored-figures.js';

const UNDECIDED = { decision: null, startsOn: null, approvalEndDate: null, gaps: undefined, expired: false };
const SETTLED = { awaitsAnswer: false, escalated: false, extensionAsked: undefined };

export const ipuStream = stream({
  kind: 'ipu',
  noun: 'IPU',
  events: ipuEvents,
  beginsWith: 'IpuRequested',
  begin: (event): Ipu => ({
    ...event.data,
    ...UNDECIDED,
    ...SETTLED,
    patientId: patientOf(event),
    requestedBy: event.actor,
    requestedAt: event.recordedAt,
    waitingSince: event.recordedAt,
    lastReviewed: null,
    completion: null,
    remarks: [],
    attachments: [],
  }),
  evolve(ipu, event): Ipu {
    const { type, data, actor: by, recordedAt: at } = event;
    const remarked = (kind: Remark['kind'], text: string | null, length?: string) => ({
      ...ipu,
      remarks: [...ipu.remarks, { kind, text, length, by, at }],
    });
    const changed = () => remarked('change', describeIpuEvent(event));
    const earlierCompletions = ipu.completion
      ? [...(ipu.earlierCompletions ?? []), ipu.completion]
      : ipu.earlierCompletions;
    switch (type) {
      case 'IpuRequestAmended': {
        const { changed: fields, needsApprovalAgain, ...request } = data;
        const endIsVoid = fields.includes('approvalDuration') || fields.includes('durationUnits');
        const amended = {
          ...changed(),
          ...request,
          ...(endIsVoid && { approvalEndDate: null }),
          ...((endIsVoid || fields.includes('costDollars')) && { costCoversDays: undefined }),
        };
        const afresh = { waitingSince: at, unreckoned: undefined, knownCostDollars: undefined };
        return needsApprovalAgain ? { ...amended, ...UNDECIDED, ...SETTLED, ...afresh } : amended;
      }
      case 'IpuInformationRequested':
        return { ...remarked('question', data.question), awaitsAnswer: true };
      case 'IpuInformationGiven':
        return { ...remarked('answer', data.answer), awaitsAnswer: false };
      case 'IpuEscalated':
        return { ...remarked('escalation', data.reason), escalated: true };
      case 'IpuApproved': {
        const { conditions: comment, elsewhere, ...period } = data;
        const decision = { status: 'approved' as const, by, at, comment, elsewhere };
        return { ...ipu, ...period, ...repriced(ipu, period, period.startsOn), ...SETTLED, decision };
      }
      case 'IpuDeclined':
      case 'IpuApprovalWithdrawn':
      case 'IpuRequestWithdrawn': {
        const { reason: comment, ...rest } = data;
        const status = type === 'IpuDeclined' ? 'declined' : 'withdrawn';
        return { ...ipu, ...UNDECIDED, ...SETTLED, decision: { status, by, at, comment, ...rest } };
      }
      case 'IpuDurationSet':
      case 'IpuExtended': {
        const retimed = { ...changed(), ...data, ...(ipu.decision && SETTLED), expired: false };
        if (data.gaps) return { ...retimed, unreckoned: undefined };
        if (!ipu.startsOn) return { ...retimed, ...repriced(ipu, data, at.slice(0, 10)) };
        return { ...retimed, unreckoned: keptForReckoning(ipu, data, at, type === 'IpuExtended') };
      }
      case 'IpuExtensionRequested':
        return { ...remarked('extension', data.reason, formatDuration(data)), extensionAsked: { ...data, by, at } };
      case 'IpuExtensionDeclined':
        return { ...remarked('extensionDeclined', data.reason), ...SETTLED };
      case 'IpuReviewed':
        return {
          ...remarked('review', data.finding),
          lastReviewed: data.on > (ipu.lastReviewed ?? '') ? data.on : ipu.lastReviewed,
        };
      case 'IpuExpired':
        return { ...ipu, expired: true };
      case 'IpuCompleted':
        return { ...ipu, ...SETTLED, completion: { ...data, by, at }, earlierCompletions };
      case 'IpuReopened':
        return { ...changed(), completion: null, earlierCompletions };
      case 'IpuNoteAdded':
        return remarked('note', data.text);
      case 'IpuFileAttached':
        return { ...ipu, attachments: [...ipu.attachments, data] };
      case 'IpuFileRemoved':
      case 'IpuFileRestored': {
        const holding = (files: Attachment[], holds: boolean) => [
          ...files.filter(({ fileId }) => fileId !== data.fileId),
          ...(holds ? [data] : []),
        ];
        return {
          ...changed(),
          attachments: holding(ipu.attachments, type === 'IpuFileRestored'),
          removedAttachments: holding(ipu.removedAttachments ?? [], type === 'IpuFileRemoved'),
        };
      }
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
