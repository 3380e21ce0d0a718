import { z } from 'zod';
import { day, keysOf, personal, type EventOf } from '#kernel';

export const IPU_TYPES = {
  initiationInpatient: 'Initiation, inpatient',
  initiationOutpatient: 'Initiation, outpatient',
  initiationBoth: 'Initiation, inpatient and outpatient',
  continuingInpatient: 'Continuing treatment, inpatient',
  continuationOutpatient: 'Continuation, outpatient',
};
export const ipuType = z.enum(keysOf(IPU_TYPES), { error: 'Choose a type' });

export const IPU_OUTCOMES = {
  met: 'End point met',
  partlyMet: 'End point partly met',
  notMet: 'No benefit',
  adverseEffect: 'Stopped for an adverse effect',
  notStarted: 'Never started',
  died: 'Patient died',
  transferred: 'Care transferred',
};
export const ipuOutcome = z.enum(keysOf(IPU_OUTCOMES), { error: 'Choose an outcome' });

export const ATTACHMENT_KINDS = {
  evidence: 'Evidence',
  results: 'Results',
  consent: 'Consent',
  quote: 'Quote',
  other: 'Other',
};
export const attachmentKind = z.enum(keysOf(ATTACHMENT_KINDS), { error: 'Say what the file is' });

/** A file's own name is not kept: it often holds the patient's. */
export const attachment = z.object({
  fileId: z.uuid(),
  kind: attachmentKind,
  extension: z.enum(['pdf', 'png', 'jpg']),
});
export type Attachment = z.infer<typeof attachment>;

export const durationUnits = z.enum(['days', 'weeks', 'months'], { error: 'Choose days, weeks or months' });

export const duration = z.object({ approvalDuration: z.int().positive(), durationUnits });
export type Duration = z.infer<typeof duration>;

/** For the whole duration. Null when it is not known. */
const costDollars = z.number().nullable();

export const ipuRequest = duration.extend({
  type: ipuType,
  drug: z.string(),
  dose: z.string(),
  indication: personal,
  reasons: personal,
  earlierTherapy: personal.nullable(),
  monitoring: personal.nullable(),
  endPoint: personal.nullable(),
  costDollars,
  urgent: z.boolean(),
});
export type IpuRequest = z.infer<typeof ipuRequest>;

/** A decision that was made outside Wardlight, and that an approver wrote down. */
export const madeElsewhere = z.object({ how: z.enum(['verbal', 'committee']), decider: z.string(), on: day });
export type MadeElsewhere = z.infer<typeof madeElsewhere>;

const refusal = z.object({ reason: personal.nullable(), elsewhere: madeElsewhere.optional() });
/** The running total. `approvalEndDate` is the last day covered. */
const period = duration.extend({ approvalEndDate: day, costDollars });

/** Both days are included. */
export const span = z.object({ firstDay: day, lastDay: day });
export type Span = z.infer<typeof span>;

/** What the running total rests on. Format 1 recorded none of it. */
export const reckoning = z.object({
  /** The days between an expiry and the extension that followed. They are neither covered nor charged. */
  gaps: z.array(span).optional(),
  /** The days that the cost pays for, which are more than were approved if an approver cut the request short. */
  costCoversDays: z.int().optional(),
  /** While the whole cost is not known, the sum of the costs that were given for extensions. */
  knownCostDollars: z.number().nullable().optional(),
});

export const extensionRequest = duration.extend({ extraCostDollars: costDollars, reason: personal.nullable() });
export type ExtensionRequest = z.infer<typeof extensionRequest>;

export const ipuEvents = {
  IpuRequested: ipuRequest,
  IpuRequestAmended: ipuRequest.extend({ changed: z.array(z.string()), needsApprovalAgain: z.boolean() }),
  IpuRequestWithdrawn: z.object({ reason: personal.nullable() }),
  IpuInformationRequested: z.object({ question: personal }),
  IpuInformationGiven: z.object({ answer: personal }),
  IpuEscalated: z.object({ reason: personal.nullable() }),
  /** `startsOn` is the day of approval, which is not counted. */
  IpuApproved: period.extend({ startsOn: day, conditions: personal.nullable(), elsewhere: madeElsewhere.optional() }),
  IpuDeclined: refusal,
  IpuApprovalWithdrawn: refusal,
  /** While a request waits, the end date is null unless the approver has fixed one. */
  IpuDurationSet: period.extend({ ...reckoning.shape, approvalEndDate: day.nullable() }),
  IpuExtensionRequested: extensionRequest,
  IpuExtensionDeclined: z.object({ reason: personal }),
  IpuExtended: period.extend(reckoning.shape),
  IpuReviewed: z.object({ on: day, finding: personal.nullable() }),
  IpuExpired: z.object({}),
  IpuCompleted: z.object({ outcome: ipuOutcome.nullable(), comment: personal.nullable() }),
  IpuReopened: z.object({}),
  IpuNoteAdded: z.object({ text: personal }),
  IpuFileAttached: attachment,
  IpuFileRemoved: attachment,
  IpuFileRestored: attachment,
};
export type IpuEvent = EventOf<typeof ipuEvents>;
