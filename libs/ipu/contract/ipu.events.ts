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

export const durationUnits = z.enum(['days', 'weeks', 'months'], { error: 'Choose days, weeks or months' });

export const duration = z.object({ approvalDuration: z.int().positive(), durationUnits });
export type Duration = z.infer<typeof duration>;

export const ipuRequest = duration.extend({
  type: ipuType,
  drug: z.string(),
  dose: z.string(),
  indication: personal,
  reasons: personal,
  /** For the whole duration. Null when it is not known. */
  costDollars: z.number().nullable(),
  urgent: z.boolean(),
});
export type IpuRequest = z.infer<typeof ipuRequest>;

export const ipuEvents = {
  IpuRequested: ipuRequest,
  /** `approvalEndDate` is the last day covered. */
  IpuApproved: duration.extend({ approvalEndDate: day, conditions: personal.nullable() }),
  IpuDeclined: z.object({ reason: personal.nullable() }),
  IpuApprovalWithdrawn: z.object({ reason: personal.nullable() }),
};
export type IpuEvent = EventOf<typeof ipuEvents>;
