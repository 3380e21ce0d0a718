import { z } from 'zod';
import { instant, personal, type EventOf } from '#kernel';
import { whereabouts } from './common.js';

export const pathwaySource = z.object({
  kind: z.literal('pathway'),
  pathwayId: z.string(),
  version: z.int(),
  consultationId: z.string(),
  title: z.string(),
  /** The decisions that led to the code, as text. */
  route: personal,
});

export const approvalSource = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('team') }),
  z.object({ kind: z.literal('request') }),
  z.object({ kind: z.literal('emergency') }),
  /** `reference` is the code that the approver gave, if any. */
  z.object({ kind: z.literal('external'), approver: z.string(), reference: z.string().nullable() }),
  pathwaySource,
]);
export type ApprovalSource = z.infer<typeof approvalSource>;

export const APPROVAL_SOURCES: Record<ApprovalSource['kind'], string> = {
  team: 'Given by the team',
  request: 'Asked of the team',
  emergency: 'Emergency, after hours',
  external: 'Given by phone or elsewhere',
  pathway: 'Pathway',
};

/** `drug` is the formulary's name, if it knows the drug. A null route allows any. */
export const approvedDrug = z.object({ drug: z.string(), route: z.string().nullable() });
export type ApprovedDrug = z.infer<typeof approvedDrug>;

export const approvalRequest = whereabouts.extend({
  code: z.string(),
  drugs: z.array(approvedDrug),
  indication: personal,
  days: z.int(),
  source: approvalSource,
});
export type ApprovalRequest = z.infer<typeof approvalRequest>;

export const approvalEvents = {
  ApprovalRequested: approvalRequest,
  /** One that is not `verified` covers treatment, and waits for the team to confirm it. */
  ApprovalGranted: z.object({ expiresAt: instant, verified: z.boolean() }),
  ApprovalDeclined: z.object({ why: personal }),
  ApprovalConfirmed: z.object({}),
  ApprovalExtensionRequested: z.object({ days: z.int().nullable(), why: personal.nullable() }),
  ApprovalExtended: z.object({ expiresAt: instant }),
  ApprovalExtensionDeclined: z.object({ why: personal }),
  ApprovalRevoked: z.object({ why: personal }),
};
export type ApprovalEvent = EventOf<typeof approvalEvents>;
