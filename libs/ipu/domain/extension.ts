import type { Duration, ExtensionRequest, Ipu, IpuEvent } from '#ipu/contract';
import { Refusal, addToDay, daysBetween, type Day } from '#kernel';
import { requireRoom } from './follow-up.js';
import { requireStatus } from './ipu.js';
import { refuseIfTooLong, requireAuthority, type Acting } from './limits.js';
import { costOver, daysCovered, daysPaidFor, gapsIfExtended, inDays, lastDayOf, toCents } from './term.js';

/** The running totals if time is added after the last day, or from today if that has passed. Screens show them beforehand. */
export function extendedBy(ipu: Ipu, extra: Duration, extraCostDollars: number | null, today: Day) {
  const [start, end] = [ipu.startsOn ?? today, ipu.approvalEndDate ?? today];
  const yesterday = addToDay(today, { days: -1 });
  const approvalEndDate = lastDayOf(extra, end > yesterday ? end : yesterday);
  const gaps = gapsIfExtended(ipu, today);
  const days = daysCovered(start, approvalEndDate, gaps);
  const summed = {
    durationUnits: extra.durationUnits,
    approvalDuration: ipu.approvalDuration + extra.approvalDuration,
  };

  const known = ipu.costDollars ?? ipu.knownCostDollars ?? null;
  const withExtra = extraCostDollars === null ? null : toCents((known ?? 0) + extraCostDollars);
  const total = {
    ...(daysBetween(start, lastDayOf(summed, start)) === days ? summed : inDays(days)),
    approvalEndDate,
    gaps,
    costCoversDays: Math.max(days, daysPaidFor(ipu, today)),
    ...(ipu.costDollars === null
      ? { costDollars: null, knownCostDollars: withExtra ?? known }
      : { costDollars: withExtra ?? costOver(days, ipu, today) }),
  };
  return { days, total };
}

/** The limits hold for the running total. */
export function extend(ipu: Ipu, approver: Acting, extra: Duration, extraCostDollars: number | null): IpuEvent[] {
  const { today } = approver;
  requireStatus(ipu, today, 'be extended', 'approved', 'expired');
  const { days, total } = extendedBy(ipu, extra, extraCostDollars, today);
  refuseIfTooLong(ipu.startsOn ?? today, total.approvalEndDate);
  requireAuthority(ipu, approver, { days, costDollars: total.costDollars });
  return [{ type: 'IpuExtended', data: total }];
}

/** Asking again replaces what was asked. */
export function askToExtend(ipu: Ipu, { today }: Acting, asked: ExtensionRequest): IpuEvent[] {
  requireStatus(ipu, today, 'be extended', 'approved', 'expired');
  refuseIfTooLong(ipu.startsOn ?? today, extendedBy(ipu, asked, null, today).total.approvalEndDate);
  requireRoom(ipu.remarks);
  return [{ type: 'IpuExtensionRequested', data: asked }];
}

/** Sending an approval to the full approvers also asks for more time, with no length. */
export const awaitsExtension = ({ extensionAsked, escalated, decision }: Ipu) =>
  extensionAsked !== undefined || (escalated && decision !== null);

/** It takes the authority that granting it would. */
export function declineExtension(ipu: Ipu, approver: Acting, reason: string): IpuEvent[] {
  if (!awaitsExtension(ipu)) throw new Refusal('IPU_NO_EXTENSION', 'No extension is waiting for a decision.', 409);
  const asked = ipu.extensionAsked;
  const granted = asked && extendedBy(ipu, asked, asked.extraCostDollars, approver.today);
  requireAuthority(ipu, approver, granted && { days: granted.days, costDollars: granted.total.costDollars });
  return [{ type: 'IpuExtensionDeclined', data: { reason } }];
}
