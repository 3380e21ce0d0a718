import type { APPROVAL_SOURCES } from '#stewardship/contract';
import type { Row } from '../engine/row.js';

export const RESULTS = {
  granted: 'Granted',
  revoked: 'Granted, then revoked',
  declined: 'Declined',
  waiting: 'Waiting',
};

/** Dated by its request. */
export interface ApprovalFact extends Row {
  readonly drugs: readonly string[];
  readonly source: keyof typeof APPROVAL_SOURCES;
  readonly result: keyof typeof RESULTS;
  readonly minutesToAnswer: number | null;
  readonly wasExtended: boolean;
  readonly wasGranted: boolean;
}

export interface RestrictedDay extends Row {
  readonly drug: string;
  readonly isApproved: boolean;
}
