import { ipuRequest, type Ipu, type IpuEvent, type IpuRequest } from '#ipu/contract';
import { Refusal, invalidInput, keysOf, type Day } from '#kernel';
import { requireStatus, statusOf } from './ipu.js';
import { refuseIfTooLong, type Acting } from './limits.js';
import { lastDayOf } from './term.js';

export function request(details: IpuRequest, today: Day): IpuEvent[] {
  refuseIfTooLong(today, lastDayOf(details, today));
  return [{ type: 'IpuRequested', data: details }];
}

/** An approver who could rewrite a request could then approve their own words. */
function requireRequester({ requestedBy }: Ipu, { actor }: Acting): void {
  if (requestedBy.id === actor.id) return;
  throw new Refusal('IPU_NOT_REQUESTER', `Only ${requestedBy.name}, who asked for it, can do this. Add a note.`, 403);
}

export function amend(ipu: Ipu, acting: Acting, update: Partial<IpuRequest>): IpuEvent[] {
  requireRequester(ipu, acting);
  const changed = keysOf(ipuRequest.shape).filter(
    (field) => update[field] !== undefined && update[field] !== ipu[field],
  );
  if (changed.length === 0) return [];
  const isApproved = requireStatus(ipu, acting.today, 'be changed', 'waiting', 'approved') === 'approved';
  const needsApprovalAgain = isApproved && (changed.includes('drug') || changed.includes('dose'));
  if (
    isApproved &&
    !needsApprovalAgain &&
    (changed.includes('approvalDuration') || changed.includes('durationUnits'))
  ) {
    throw invalidInput([{ field: 'approvalDuration', message: 'Only an approver can change an approved duration' }]);
  }
  // The approver's limits were checked against it, and an extension's running total starts from it.
  if (isApproved && !needsApprovalAgain && changed.includes('costDollars')) {
    throw invalidInput([{ field: 'costDollars', message: 'An approved cost cannot be changed. Add a note' }]);
  }
  const amended = ipuRequest.parse({ ...ipu, ...Object.fromEntries(changed.map((field) => [field, update[field]])) });
  refuseIfTooLong(acting.today, lastDayOf(amended, acting.today));
  return [{ type: 'IpuRequestAmended', data: { ...amended, changed, needsApprovalAgain } }];
}

export function withdrawRequest(ipu: Ipu, acting: Acting, reason: string | null): IpuEvent[] {
  requireRequester(ipu, acting);
  const status = requireStatus(ipu, acting.today, 'be withdrawn', 'waiting', 'withdrawn');
  return status === 'waiting' ? [{ type: 'IpuRequestWithdrawn', data: { reason } }] : [];
}

export function ask(ipu: Ipu, { today }: Acting, question: string): IpuEvent[] {
  requireStatus(ipu, today, 'be sent back', 'waiting');
  return [{ type: 'IpuInformationRequested', data: { question } }];
}

/** An approver may write down an answer that was given by phone. */
export function answer({ awaitsAnswer }: Ipu, _: Acting, text: string): IpuEvent[] {
  if (!awaitsAnswer) throw new Refusal('IPU_NO_QUESTION', 'No question is waiting for an answer. Add a note.', 409);
  return [{ type: 'IpuInformationGiven', data: { answer: text } }];
}

export function escalate(ipu: Ipu, { today }: Acting, reason: string | null): IpuEvent[] {
  requireStatus(ipu, today, 'be sent to the full approvers', 'waiting', 'approved', 'expired');
  return ipu.escalated && !reason ? [] : [{ type: 'IpuEscalated', data: { reason } }];
}

/** What happens to a request that the approvers have left too long. */
export function escalateIfNeglected(ipu: Ipu, today: Day): IpuEvent[] {
  const isNeglected = statusOf(ipu, today) === 'waiting' && !ipu.awaitsAnswer && !ipu.escalated;
  return isNeglected ? [{ type: 'IpuEscalated', data: { reason: 'It has waited too long for a decision.' } }] : [];
}
