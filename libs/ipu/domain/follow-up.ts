import { IPU_OUTCOMES, type Attachment, type Completion, type Ipu, type IpuEvent } from '#ipu/contract';
import { Refusal, invalidInput, notFound, type Day } from '#kernel';
import { requireStatus, statusOf } from './ipu.js';
import { obstacleTo, type Acting } from './limits.js';

const MAX_REMARKS = 200;
const MAX_ATTACHMENTS = 20;

/** These say that the medicine should not be given, which a requester cannot overrule alone. */
const GRAVE_OUTCOMES = ['adverseEffect', 'notMet', 'died'] as const;

export function requireRoom({ length }: unknown[], most = MAX_REMARKS, what = 'notes'): void {
  if (length >= most) throw new Refusal('IPU_FULL', `An IPU holds at most ${most} ${what}.`, 409);
}

export function addNote(ipu: Ipu, _: Acting, text: string): IpuEvent[] {
  requireRoom(ipu.remarks);
  return [{ type: 'IpuNoteAdded', data: { text } }];
}

export function attach(ipu: Ipu, _: Acting, attachment: Attachment): IpuEvent[] {
  requireRoom(ipu.attachments, MAX_ATTACHMENTS, 'files');
  return [{ type: 'IpuFileAttached', data: attachment }];
}

/** The file is kept, so that this can be undone and the record of a decision stays whole. */
export function setFileRemoved(ipu: Ipu, fileId: string, removed: boolean): IpuEvent[] {
  const file = [...ipu.attachments, ...(ipu.removedAttachments ?? [])].find((each) => each.fileId === fileId);
  if (!file) throw notFound('file');
  if (removed !== ipu.attachments.includes(file)) return [];
  if (removed) return [{ type: 'IpuFileRemoved', data: file }];
  requireRoom(ipu.attachments, MAX_ATTACHMENTS, 'files');
  requireRoom(ipu.remarks);
  return [{ type: 'IpuFileRestored', data: file }];
}

export function review(ipu: Ipu, { today }: Acting, on: Day, finding: string | null): IpuEvent[] {
  if (on > today) throw invalidInput([{ field: 'updatedLastReviewed', message: 'This is in the future' }]);
  requireRoom(ipu.remarks);
  return [{ type: 'IpuReviewed', data: { on, finding } }];
}

/** Completing again with another outcome corrects it. */
export function complete(
  ipu: Ipu,
  { today }: Acting,
  { outcome, comment }: Pick<Completion, 'outcome' | 'comment'>,
): IpuEvent[] {
  requireStatus(ipu, today, 'be completed', 'approved', 'expired', 'declined', 'withdrawn', 'completed');
  const addsNothing = ipu.completion && (outcome ?? ipu.completion.outcome) === ipu.completion.outcome && !comment;
  return addsNothing
    ? []
    : [{ type: 'IpuCompleted', data: { outcome: outcome ?? ipu.completion?.outcome ?? null, comment } }];
}

/** Earlier outcomes count too, or correcting one would be a way round. */
export function obstacleToReopening(ipu: Ipu, acting: Acting): Refusal | undefined {
  const completions = [ipu.completion, ...(ipu.earlierCompletions ?? [])];
  const grave = GRAVE_OUTCOMES.find((outcome) => completions.some((each) => each?.outcome === outcome));
  if (!grave || ipu.decision?.status !== 'approved') return undefined;
  if (ipu.requestedBy.id !== acting.actor.id) return obstacleTo(ipu, acting);
  const cause = `This IPU has had the outcome "${IPU_OUTCOMES[grave]}", so only an approver can reopen it.`;
  return new Refusal('IPU_NEEDS_APPROVER', `${cause} Ask one, or make a new request.`, 403);
}

export function reopen(ipu: Ipu, acting: Acting): IpuEvent[] {
  if (!ipu.completion) return [];
  const obstacle = obstacleToReopening(ipu, acting);
  if (obstacle) throw obstacle;
  return [{ type: 'IpuReopened', data: {} }];
}

export const expire = (ipu: Ipu, today: Day): IpuEvent[] =>
  statusOf(ipu, today) === 'expired' && !ipu.expired ? [{ type: 'IpuExpired', data: {} }] : [];
