import { Refusal, daysBefore, type Context, type Instant } from '#kernel';
import type { Approval, ApprovalEvent, ApprovalRequest } from '#stewardship/contract';

export const daysAfter = (instant: Instant, days: number) => daysBefore(instant, -days);

const granted = (now: Instant, days: number, verified: boolean): ApprovalEvent => ({
  type: 'ApprovalGranted',
  data: { expiresAt: daysAfter(now, days), verified },
});

/** Only a request waits. Every other source gives a code that covers treatment at once. */
export function openApproval(data: ApprovalRequest, { actor, now }: Pick<Context, 'actor' | 'now'>): ApprovalEvent[] {
  const { kind } = data.source;
  const verified = kind === 'pathway' || (kind !== 'emergency' && actor.privileges.includes('amsTeam'));
  return [{ type: 'ApprovalRequested', data }, ...(kind === 'request' ? [] : [granted(now, data.days, verified)])];
}

function refuseIfEnded({ ended }: Approval): void {
  if (ended) throw new Refusal('APPROVAL_ENDED', `${ended.by.name} ${ended.how} this. Ask for a new code.`, 409);
}

function expiryOf(approval: Approval): Instant {
  refuseIfEnded(approval);
  if (!approval.expiresAt) throw new Refusal('APPROVAL_NOT_GRANTED', 'This request has not been granted yet.', 409);
  return approval.expiresAt;
}

export function grant(approval: Approval, days: number | null | undefined, now: Instant): ApprovalEvent[] {
  refuseIfEnded(approval);
  if (!approval.granted) return [granted(now, days ?? approval.days, true)];
  return approval.isUnverified ? [{ type: 'ApprovalConfirmed', data: {} }] : [];
}

export function extend(approval: Approval, days: number, now: Instant): ApprovalEvent[] {
  const expiry = expiryOf(approval);
  return [{ type: 'ApprovalExtended', data: { expiresAt: daysAfter(expiry > now ? expiry : now, days) } }];
}

export function askToExtend(approval: Approval, data: { days: number | null; why: string | null }): ApprovalEvent[] {
  expiryOf(approval);
  return approval.extensionAsked ? [] : [{ type: 'ApprovalExtensionRequested', data }];
}

export function decline(approval: Approval, why: string): ApprovalEvent[] {
  refuseIfEnded(approval);
  if (!approval.granted) return [{ type: 'ApprovalDeclined', data: { why } }];
  if (approval.extensionAsked) return [{ type: 'ApprovalExtensionDeclined', data: { why } }];
  throw new Refusal('APPROVAL_GRANTED', `${approval.granted.by.name} granted this. Revoke it instead.`, 409);
}

export function revoke(approval: Approval, why: string): ApprovalEvent[] {
  if (approval.ended?.how === 'revoked') return [];
  expiryOf(approval);
  return [{ type: 'ApprovalRevoked', data: { why } }];
}
