import { z } from 'zod';
import { AMS_TEAM, ANY_CLINICIAN, command, id, instant, liveList, optionalText, query, recorded, text } from '#kernel';
import { patientBanner } from '#patients/contract';
import { approvalRequest } from './approval.events.js';
import { signature, stored, wholeNumber } from './common.js';

export const MAX_APPROVAL_DAYS = 365;

const days = wholeNumber(1, MAX_APPROVAL_DAYS);

export const approval = approvalRequest.extend({
  patientId: z.uuid(),
  requested: signature,
  granted: signature.nullable(),
  expiresAt: instant.nullable(),
  /** Granted without the team, who have yet to look at it. */
  isUnverified: z.boolean(),
  extensions: z.int(),
  /** An extension that has been asked for, and not yet answered. */
  extensionAsked: signature.extend({ days: z.int().nullable(), why: z.string().nullable() }).nullable(),
  extensionDeclined: signature.extend({ why: z.string() }).nullable(),
  ended: signature.extend({ how: z.enum(['declined', 'revoked']), why: z.string() }).nullable(),
});
export type Approval = z.infer<typeof approval>;

export const approvalRecord = approval.extend(stored);
export type ApprovalRecord = z.infer<typeof approvalRecord>;

export const APPROVAL_STATUSES = {
  requested: 'Requested',
  valid: 'Valid',
  unverified: 'Valid, not yet verified',
  expired: 'Expired',
  declined: 'Declined',
  revoked: 'Revoked',
};
export type ApprovalStatus = keyof typeof APPROVAL_STATUSES;

const issued = recorded.extend({ code: z.string(), expiresAt: instant.nullable() });
export type IssuedCode = z.infer<typeof issued>;

const subject = z.object({
  patientNumber: text(40),
  drug: text(200),
  route: optionalText(60),
  indication: text(500),
});

export const requestApproval = command({
  path: '/api/approvals',
  summary: 'Ask for an approval code. A member of the antimicrobial team grants it in the same step.',
  access: ANY_CLINICIAN,
  input: subject.extend({ days }),
  output: issued,
});

export const takeEmergencyCode = command({
  path: '/api/approvals/emergency',
  summary: 'Take a 24-hour code outside the hours of the antimicrobial team',
  access: ANY_CLINICIAN,
  input: subject,
  output: issued,
});

export const addExternalCode = command({
  path: '/api/approvals/external',
  summary: 'Record an approval given by phone or elsewhere. It is unverified until the antimicrobial team confirm it.',
  access: ANY_CLINICIAN,
  input: subject.extend({ days, approver: text(200), reference: optionalText(40) }),
  output: issued,
});

export const grantApproval = command({
  path: '/api/approvals/:id/grant',
  summary: 'Grant a request, or confirm an emergency or external code',
  access: AMS_TEAM,
  input: z.object({ id, days: days.nullish() }),
  output: recorded,
});

export const extendApproval = command({
  path: '/api/approvals/:id/extension',
  summary: 'Add days to a code: from its expiry, or from now if it has expired',
  access: AMS_TEAM,
  input: z.object({ id, days }),
  output: recorded,
});

export const askForExtension = command({
  path: '/api/approvals/:id/extension-request',
  summary: 'Ask the antimicrobial team to extend a code',
  access: ANY_CLINICIAN,
  input: z.object({ id, days: days.nullish(), why: optionalText(500) }),
  output: recorded,
});

export const declineApproval = command({
  path: '/api/approvals/:id/refusal',
  summary: 'Decline a request for a code, or for its extension',
  access: AMS_TEAM,
  input: z.object({ id, why: text(500) }),
  output: recorded,
});

export const revokeApproval = command({
  path: '/api/approvals/:id/revocation',
  summary: 'End a code now',
  access: AMS_TEAM,
  input: z.object({ id, why: text(500) }),
  output: recorded,
});

const approvalRow = approvalRecord.extend({ patient: patientBanner });
export type ApprovalRow = z.infer<typeof approvalRow>;

export const checkCode = query({
  method: 'POST',
  path: '/api/approvals/check',
  summary: "Look up one of our codes, or an external approver's reference",
  access: ANY_CLINICIAN,
  input: z.object({ code: text(40) }),
  output: z.object({ approvals: z.array(approvalRow) }),
  patientsShown: ({ approvals }) => approvals.map(({ patientId }) => patientId),
});

const patientShown = ({ patientId }: ApprovalRow) => patientId;

/** Those that wait for the team, those in force, and those that ended in the last week. */
export const approvalList = liveList({ name: 'approvals', access: AMS_TEAM, row: approvalRow, patientShown });

export const myApprovals = liveList({
  name: 'my-approvals',
  access: ANY_CLINICIAN,
  perUser: true,
  row: approvalRow,
  patientShown,
});
