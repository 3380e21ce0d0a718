import type { Duration, Ipu, IpuEvent, MadeElsewhere } from '#ipu/contract';
import { Refusal, addToDay, daysBetween, formatDay, invalidInput, type Day } from '#kernel';
import { requireStatus } from './ipu.js';
import { costOver, lastDayOf, refuseIfTooLong, requireAuthority, type Acting } from './limits.js';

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
  const counted = lastDayOf(duration, start);
  refuseIfTooLong(start, counted);
  if (endDate) refuseIfTooLong(start, endDate, 'approvalEndDate');

  const days = Math.max(daysBetween(start, counted), daysBetween(start, endDate ?? counted));
  const costDollars = costOver(daysBetween(start, endDate ?? counted), ipu, today);
  requireAuthority(ipu, approver, { days, costDollars });
  const approvalEndDate = endDate ?? (status === 'waiting' ? null : counted);
  const isSame = duration.approvalDuration === ipu.approvalDuration && duration.durationUnits === ipu.durationUnits;
  if (isSame && approvalEndDate === ipu.approvalEndDate) return [];
  return [{ type: 'IpuDurationSet', data: { ...duration, approvalEndDate, costDollars } }];
}

/** Adds time after the last day, or from today if that has passed. The limits hold for the running total. */
export function extend(ipu: Ipu, approver: Acting, extra: Duration, extraCostDollars: number | null): IpuEvent[] {
  const { today } = approver;
  requireStatus(ipu, today, 'be extended', 'approved', 'expired');
  const [start, end] = [ipu.startsOn ?? today, ipu.approvalEndDate ?? today];
  const yesterday = addToDay(today, { days: -1 });
  const approvalEndDate = lastDayOf(extra, end > yesterday ? end : yesterday);
  refuseIfTooLong(start, approvalEndDate);

  const days = daysBetween(start, approvalEndDate);
  const costDollars =
    ipu.costDollars !== null && extraCostDollars !== null
      ? ipu.costDollars + extraCostDollars
      : costOver(days, ipu, today);
  requireAuthority(ipu, approver, { days, costDollars });
  const summed = { ...extra, approvalDuration: ipu.approvalDuration + extra.approvalDuration };
  const total: Duration =
    lastDayOf(summed, start) === approvalEndDate ? summed : { approvalDuration: days, durationUnits: 'days' };
  return [{ type: 'IpuExtended', data: { ...total, approvalEndDate, costDollars } }];
}
