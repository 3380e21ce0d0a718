import type { IPU_OUTCOMES, Ipu } from '#ipu/contract';
import type { Row } from '../engine/row.js';

/** Dated by its request. It holds none of the request's free text. */
export interface IpuFact extends Row, Pick<Ipu, 'type' | 'urgent' | 'costDollars'> {
  readonly atMs: number;
  readonly drug: string;
  readonly isCostWhole: boolean;
  readonly decision: keyof typeof DECISIONS;
  readonly decidedBy: string | null;
  readonly hoursToDecide: number | null;
  readonly outcome: keyof typeof IPU_OUTCOMES | null;
}

export const DECISIONS = { approved: 'Approved', declined: 'Declined', withdrawn: 'Withdrawn', waiting: 'Waiting' };
