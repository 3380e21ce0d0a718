import type { MidApproverLimits } from '#health-services/contract';
import type { Duration, Ipu, IpuEvent, IpuRequest } from '#ipu/contract';
import { Refusal, addToDay, daysBetween, invalidInput, type Actor, type Day } from '#kernel';

const LONGEST_YEARS = 5;

export interface Approver {
  readonly actor: Actor;
  readonly limits: MidApproverLimits;
  readonly today: Day;
}

/** The day of approval is not counted, so an approval given late at night is never shorter than was asked. */
const lastDayOf = ({ approvalDuration, durationUnits }: Duration, today: Day) =>
  addToDay(today, { [durationUnits]: approvalDuration });

export function request(details: IpuRequest, today: Day): IpuEvent[] {
  if (lastDayOf(details, today) > addToDay(today, { years: LONGEST_YEARS })) {
    throw invalidInput([{ field: 'approvalDuration', message: `Ask for ${LONGEST_YEARS} years or less` }]);
  }
  return [{ type: 'IpuRequested', data: details }];
}

/** Why this approver may not decide this IPU, if they may not. Screens ask it too, to say so beforehand. */
export function obstacleTo(ipu: Ipu, { actor, limits, today }: Approver): Refusal | undefined {
  if (ipu.requestedBy.id === actor.id) {
    return new Refusal('IPU_OWN_REQUEST', 'Nobody decides their own request. Ask another approver.', 403);
  }
  if (actor.privileges.includes('fullIPUApprover')) return undefined;

  const needsFull = (cause: string) => new Refusal('IPU_NEEDS_FULL_APPROVER', `${cause} Ask a full approver.`, 403);
  if (!actor.privileges.includes('midIPUApprover')) return needsFull('You are not an approver.');
  if (ipu.costDollars === null) return needsFull('The cost is not known.');
  if (ipu.costDollars > limits.maxCostDollars)
    return needsFull(`The cost is over your limit of $${limits.maxCostDollars}.`);
  if (daysBetween(today, lastDayOf(ipu, today)) > limits.maxDurationDays) {
    return needsFull(`The duration is over your limit of ${limits.maxDurationDays} days.`);
  }
  return undefined;
}

export function approve(ipu: Ipu, approver: Approver, conditions: string | null): IpuEvent[] {
  const obstacle = obstacleTo(ipu, approver);
  if (obstacle) throw obstacle;
  // A repeated request must not replace the original approver.
  if (ipu.decision?.status === 'approved') return [];
  if (ipu.decision) {
    const { by, status } = ipu.decision;
    const what = status === 'declined' ? 'declined this request' : 'withdrawn this approval';
    throw new Refusal('IPU_ALREADY_DECIDED', `${by.name} has already ${what}. It needs a new request.`, 409);
  }
  const { approvalDuration, durationUnits } = ipu;
  const approvalEndDate = lastDayOf(ipu, approver.today);
  return [{ type: 'IpuApproved', data: { approvalDuration, durationUnits, approvalEndDate, conditions } }];
}

/** Declines a waiting request, or withdraws an approval. */
export function disapprove(ipu: Ipu, approver: Approver, reason: string | null): IpuEvent[] {
  const obstacle = obstacleTo(ipu, approver);
  if (obstacle) throw obstacle;
  if (!ipu.decision) return [{ type: 'IpuDeclined', data: { reason } }];
  return ipu.decision.status === 'approved' ? [{ type: 'IpuApprovalWithdrawn', data: { reason } }] : [];
}
