import type { Attachment, Ipu, IpuEvent } from '#ipu/contract';
import { Refusal, invalidInput, type Day } from '#kernel';
import { requireStatus, statusOf } from './ipu.js';
import type { Acting } from './limits.js';

const MAX_REMARKS = 200;
const MAX_ATTACHMENTS = 20;

type Completion = Pick<NonNullable<Ipu['completion']>, 'outcome' | 'comment'>;

function requireRoom({ length }: unknown[], most: number, what: string): void {
  if (length >= most) throw new Refusal('IPU_FULL', `An IPU holds at most ${most} ${what}.`, 409);
}

export function addNote(ipu: Ipu, _: Acting, text: string): IpuEvent[] {
  requireRoom(ipu.remarks, MAX_REMARKS, 'notes');
  return [{ type: 'IpuNoteAdded', data: { text } }];
}

export function attach(ipu: Ipu, _: Acting, attachment: Attachment): IpuEvent[] {
  requireRoom(ipu.attachments, MAX_ATTACHMENTS, 'files');
  return [{ type: 'IpuFileAttached', data: attachment }];
}

export function review(ipu: Ipu, { today }: Acting, on: Day, finding: string | null): IpuEvent[] {
  if (on > today) throw invalidInput([{ field: 'updatedLastReviewed', message: 'This is in the future' }]);
  requireRoom(ipu.remarks, MAX_REMARKS, 'notes');
  return [{ type: 'IpuReviewed', data: { on, finding } }];
}

/** Completing again with another outcome corrects it. */
export function complete(ipu: Ipu, { today }: Acting, { outcome, comment }: Completion): IpuEvent[] {
  requireStatus(ipu, today, 'be completed', 'approved', 'expired', 'declined', 'withdrawn', 'completed');
  const addsNothing = ipu.completion && (outcome ?? ipu.completion.outcome) === ipu.completion.outcome && !comment;
  return addsNothing
    ? []
    : [{ type: 'IpuCompleted', data: { outcome: outcome ?? ipu.completion?.outcome ?? null, comment } }];
}

export const reopen = ({ completion }: Ipu): IpuEvent[] => (completion ? [{ type: 'IpuReopened', data: {} }] : []);

export const expire = (ipu: Ipu, today: Day): IpuEvent[] =>
  statusOf(ipu, today) === 'expired' && !ipu.expired ? [{ type: 'IpuExpired', data: {} }] : [];
