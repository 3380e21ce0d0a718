import type { Duration, Ipu, IpuEvent, MadeElsewhere } from '#ipu/contract';
import { Refusal, daysBetween, formatDay, invalidInput, type Day } from '#kernel';
import { requireStatus } from './ipu.js';
import { refuseIfTooLong, requireAuthority, type Acting } from './limits.js';
import { costOver, daysCovered, daysPaidFor, gapsBefore, lastDayAcross, lastDayOf } from './term.js';

const MOST_DAYS_BACKDATED = 90;

export interface Verdict extends Partial<Duration> {
  readonly comment: string | null;
  readonly elsewhere?: MadeElsewhere;
}

function checkDate({ elsewhere }: Verdict, today: Day): void {
  if (!elsewhere || (elsewhere.on <= today && daysBetween(elsewhere.on, today) <= MOST_DAYS_BACKDATED)) return;
  throw invalidInput([
    { field: 'decidedOn', message: `Enter today, or a date in the last ${MOST_DAYS_BACKDATED} days` },
  ]);
}

export function approve(ipu: Ipu, approver: Acting, verdict: Verdict): IpuEvent[] {
  const { today } = approver;
  if (ipu.decision) {
    requireAuthority(ipu, approver);
    const { by, status } = ipu.decision;
    // A repeated request must not replace the original approver.
    if (status === 'approved') return [];
    const what = status === 'declined' ? 'declined' : 'withdrawn';
    throw new Refusal('IPU_ALREADY_DECIDED', `${by.name} has already ${what} this IPU. It needs a new request.`, 409);
  }
  checkDate(verdict, today);
  const {
    comment: conditions,
    elsewhere,
    approvalDuration = ipu.approvalDuration,
    durationUnits = ipu.durationUnits,
  } = verdict;
  const startsOn = elsewhere?.on ?? today;
  const isAsSet = approvalDuration === ipu.approvalDuration && durationUnits === ipu.durationUnits;
  const fixedEnd = isAsSet && ipu.approvalEndDate && ipu.approvalEndDate >= today ? ipu.approvalEndDate : null;
  const approvalEndDate = fixedEnd ?? lastDayOf({ approvalDuration, durationUnits }, startsOn);
  refuseIfTooLong(startsOn, approvalEndDate);

  const days = daysBetween(startsOn, approvalEndDate);
  const costDollars = isAsSet ? ipu.costDollars : costOver(days, ipu, today);
  requireAuthority(ipu, approver, { days, costDollars });
  const period = { approvalDuration, durationUnits, startsOn, approvalEndDate, costDollars };
  return [{ type: 'IpuApproved', data: { ...period, conditions, elsewhere } }];
}

/** Declines a waiting request, or withdraws an approval. */
export function disapprove(ipu: Ipu, approver: Acting, verdict: Verdict): IpuEvent[] {
  requireAuthority(ipu, approver);
  checkDate(verdict, approver.today);
  const data = { reason: verdict.comment, elsewhere: verdict.elsewhere };
  if (!ipu.decision) return [{ type: 'IpuDeclined', data }];
  if (ipu.decision.status !== 'approved') return [];
  requireStatus(ipu, approver.today, 'be withdrawn', 'approved', 'expired');
  return [{ type: 'IpuApprovalWithdrawn', data }];
}

/** Sets the whole duration. An end date outranks it, and the limits hold for both. */
export function setDuration(ipu: Ipu, approver: Acting, duration: Duration, endDate: Day | null): IpuEvent[] {
  const { today } = approver;
  const status = requireStatus(ipu, today, 'have its duration changed', 'waiting', 'approved', 'expired');
  const start = ipu.startsOn ?? today;
  if (endDate && endDate < start) {
    throw invalidInput([{ field: 'approvalEndDate', message: `This is before the start, ${formatDay(start)}` }]);
  }
  const counted = lastDayAcross(ipu, duration, start);
  refuseIfTooLong(start, counted);
  if (endDate) refuseIfTooLong(start, endDate, 'approvalEndDate');

  const daysUntil = (end: Day) => daysCovered(start, end, gapsBefore(end, ipu));
  const days = daysUntil(endDate ?? counted);
  const costDollars = costOver(days, ipu, today);
  requireAuthority(ipu, approver, { days: Math.max(days, daysUntil(counted)), costDollars });
  const approvalEndDate = endDate ?? (status === 'waiting' ? null : counted);
  const isSame = duration.approvalDuration === ipu.approvalDuration && duration.durationUnits === ipu.durationUnits;
  if (isSame && approvalEndDate === ipu.approvalEndDate) return [];
  const reckoning = {
    gaps: gapsBefore(endDate ?? counted, ipu),
    costCoversDays: Math.max(days, daysPaidFor(ipu, today)),
  };
  return [{ type: 'IpuDurationSet', data: { ...duration, approvalEndDate, costDollars, ...reckoning } }];
}
