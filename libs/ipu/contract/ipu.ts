import { z } from 'zod';
import { day, instant, optionalText, person, text } from '#kernel';
import { patientBanner } from '#patients/contract';
import { attachment, durationUnits, ipuOutcome, ipuRequest, ipuType, madeElsewhere } from './ipu.events.js';

const signed = z.object({ by: person, at: instant });

export const ipuDecision = signed.extend({
  status: z.enum(['approved', 'declined', 'withdrawn']),
  /** The conditions of an approval, or the reason for declining or withdrawing. */
  comment: z.string().nullable(),
  elsewhere: madeElsewhere.optional(),
});

const remark = signed.extend({
  kind: z.enum(['note', 'question', 'answer', 'escalation', 'review', 'change']),
  text: z.string().nullable(),
});
export type Remark = z.infer<typeof remark>;

export const ipu = ipuRequest.extend({
  patientId: z.uuid(),
  requestedBy: person,
  requestedAt: instant,
  /** When it last joined the queue. */
  waitingSince: instant,
  awaitsAnswer: z.boolean(),
  escalated: z.boolean(),
  /** The latest. Null while the request waits. */
  decision: ipuDecision.nullable(),
  startsOn: day.nullable(),
  approvalEndDate: day.nullable(),
  expired: z.boolean(),
  lastReviewed: day.nullable(),
  completion: signed.extend({ outcome: ipuOutcome.nullable(), comment: z.string().nullable() }).nullable(),
  /** Oldest first. */
  remarks: z.array(remark),
  attachments: z.array(attachment),
});
export type Ipu = z.infer<typeof ipu>;

export const ipuRow = ipu.extend({
  id: z.uuid(),
  version: z.int(),
  patient: patientBanner,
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
