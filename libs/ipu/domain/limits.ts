import type { MidApproverLimits } from '#health-services/contract';
import type { Ipu } from '#ipu/contract';
import { Refusal, addToDay, invalidInput, type Actor, type Day } from '#kernel';
import { daysOf } from './term.js';

const LONGEST_YEARS = 5;

/** Who is acting on an IPU, and when. */
export interface Acting {
  readonly actor: Actor;
  readonly limits: MidApproverLimits;
  readonly today: Day;
}

export function refuseIfTooLong(start: Day, end: Day, field = 'approvalDuration'): void {
  if (end <= addToDay(start, { years: LONGEST_YEARS })) return;
  throw invalidInput([{ field, message: `Make it ${LONGEST_YEARS} years or less in all` }]);
}

/** Why this approver may not decide this IPU for this total, if they may not. Screens ask it too, to say so beforehand. */
export function obstacleTo(
  ipu: Ipu,
  { actor, limits, today }: Acting,
  { days, costDollars } = { days: daysOf(ipu, today), costDollars: ipu.costDollars },
): Refusal | undefined {
  if (ipu.requestedBy.id === actor.id) {
    return new Refusal('IPU_OWN_REQUEST', 'Nobody decides their own request. Ask another approver.', 403);
  }
  if (actor.privileges.includes('fullIPUApprover')) return undefined;

  const needsFull = (cause: string) => new Refusal('IPU_NEEDS_FULL_APPROVER', `${cause} Ask a full approver.`, 403);
  if (!actor.privileges.includes('midIPUApprover')) return needsFull('You are not an approver.');
  if (costDollars === null) return needsFull('The cost is not known.');
  if (days > limits.maxDurationDays)
    return needsFull(`${days} days in all is over your limit of ${limits.maxDurationDays}.`);
  if (costDollars > limits.maxCostDollars) {
    return needsFull(`$${costDollars} in all is over your limit of $${limits.maxCostDollars}.`);
  }
  return undefined;
}

export function requireAuthority(...question: Parameters<typeof obstacleTo>): void {
  const obstacle = obstacleTo(...question);
  if (obstacle) throw obstacle;
}
