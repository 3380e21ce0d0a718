import { z } from 'zod';
import { day, instant, optionalText, person, text } from '#kernel';
import { patientBanner } from '#patients/contract';
import { attachment, duration, durationUnits, extensionRequest, ipuOutcome, ipuRequest } from './ipu.events.js';
import { ipuType, madeElsewhere, reckoning, span } from './ipu.events.js';

const signed = z.object({ by: person, at: instant });

export const ipuDecision = signed.extend({
  status: z.enum(['approved', 'declined', 'withdrawn']),
  /** The conditions of an approval, or the reason for declining or withdrawing. */
  comment: z.string().nullable(),
  elsewhere: madeElsewhere.optional(),
});

const remark = signed.extend({
  kind: z.enum(['note', 'question', 'answer', 'escalation', 'extension', 'extensionDeclined', 'review', 'change']),
  text: z.string().nullable(),
  /** Of an extension that was asked for, in words. */
  length: z.string().optional(),
});
export type Remark = z.infer<typeof remark>;

const completion = signed.extend({ outcome: ipuOutcome.nullable(), comment: z.string().nullable() });
export type Completion = z.infer<typeof completion>;

/** The length and cost of an IPU. */
const term = duration.extend({
  ...reckoning.shape,
  costDollars: z.number().nullable(),
  startsOn: day.nullable(),
  approvalEndDate: day.nullable(),
});
export type Term = z.infer<typeof term>;

export const ipu = ipuRequest.extend({
  ...term.shape,
  patientId: z.uuid(),
  requestedBy: person,
  requestedAt: instant,
  /** When it last joined the queue. */
  waitingSince: instant,
  awaitsAnswer: z.boolean(),
  escalated: z.boolean(),
  /** The latest. Null while the request waits. */
  decision: ipuDecision.nullable(),
  /** An approval's term, and each change to it that format 1 recorded. `withTrueFigures` reads it, and takes it off. */
  unreckoned: z
    .object({ from: term, changes: z.array(term.extend({ at: instant, isExtension: z.boolean() })) })
    .optional(),
  /** The extension that waits for an approver. */
  extensionAsked: signed.extend(extensionRequest.shape).optional(),
  expired: z.boolean(),
  lastReviewed: day.nullable(),
  completion: completion.nullable(),
  /** Those that were corrected, or that a reopening set aside. Oldest first. */
  earlierCompletions: z.array(completion).optional(),
  /** Oldest first. */
  remarks: z.array(remark),
  attachments: z.array(attachment),
  removedAttachments: z.array(attachment).optional(),
});
export type Ipu = z.infer<typeof ipu>;

export const ipuRow = ipu.extend({
  id: z.uuid(),
  version: z.int(),
  patient: patientBanner,
  /** The days that an approval covers: one period, and another for each extension after an expiry. */
  periods: z.array(span),
  // The specification's flags, and its one note: the latest.
  approved: z.boolean(),
  completed: z.boolean(),
  reviewed: z.boolean(),
  note: z.string().nullable(),
});
export type IpuRow = z.infer<typeof ipuRow>;

export const durationCount = z
  .int({ error: 'Enter a whole number' })
  .min(1, 'Enter 1 or more')
  .max(9999, 'Enter 9999 or less');

export const dollars = z
  .number({ error: 'Enter an amount in dollars' })
  .min(0, 'Enter 0 or more')
  .max(100_000_000, 'Enter 100,000,000 or less')
  .nullable();

/** What a requester writes, and may later change. */
export const requesterFields = z.object({
  type: ipuType,
  drug: text(200),
  dose: text(200),
  indication: text(500),
  reasons: text(4000),
  earlierTherapy: optionalText(4000),
  monitoring: optionalText(2000),
  endPoint: optionalText(2000),
  approvalDuration: durationCount,
  durationUnits,
  costDollars: dollars,
  urgent: z.boolean({ error: 'Send true or false' }),
});
