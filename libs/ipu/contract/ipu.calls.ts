import { z } from 'zod';
import { CLINICIANS, command, day, id, instant, liveList, optionalText, person, query, recorded, text } from '#kernel';
import { patientBanner } from '#patients/contract';
import { durationUnits, ipuRequest, ipuType } from './ipu.events.js';

export const IPU_APPROVERS = { anyOf: ['midIPUApprover', 'fullIPUApprover'] } as const;
export const IPU_USERS = { anyOf: [...CLINICIANS, ...IPU_APPROVERS.anyOf] } as const;

const decision = z.object({
  status: z.enum(['approved', 'declined', 'withdrawn']),
  by: person,
  at: instant,
  /** The conditions of an approval, or the reason for declining or withdrawing. */
  comment: z.string().nullable(),
});

export const ipu = ipuRequest.extend({
  patientId: z.uuid(),
  requestedBy: person,
  requestedAt: instant,
  /** The latest. Null while the request waits. */
  decision: decision.nullable(),
  approvalEndDate: day.nullable(),
});
export type Ipu = z.infer<typeof ipu>;

const ipuRow = ipu.extend({ id: z.uuid(), version: z.int(), patient: patientBanner });
export type IpuRow = z.infer<typeof ipuRow>;

export const requestIpu = command({
  path: '/api/ipus',
  summary: 'Request an Individual Patient Use approval. An unknown patient number makes a new patient record.',
  access: { anyOf: CLINICIANS },
  input: z.object({
    patientNumber: text(40),
    type: ipuType,
    drug: text(200),
    dose: text(200),
    indication: text(500),
    reasons: text(4000),
    approvalDuration: z.int({ error: 'Enter a whole number' }).min(1, 'Enter 1 or more').max(999, 'Enter 999 or less'),
    durationUnits,
    costDollars: z
      .number({ error: 'Enter an amount in dollars' })
      .min(0, 'Enter 0 or more')
      .max(100_000_000, 'Enter 100,000,000 or less')
      .nullable()
      .default(null),
    urgent: z.boolean().default(false),
  }),
  output: recorded,
});

export const setIpuApproval = command({
  path: '/ipuapprovedupdate/:id',
  summary: 'Approve a request; or, with approved: false, decline a waiting one or withdraw an approval',
  access: IPU_APPROVERS,
  input: z.object({ id, approved: z.boolean({ error: 'Send true or false' }), comment: optionalText(2000) }),
  /** The decision that stands, which is someone else's if they had already made the same one. */
  output: recorded.extend({ decision: decision.omit({ comment: true }).nullable() }),
});

export const getIpu = query({
  path: '/api/ipus/:id',
  summary: 'One IPU. Approvers see any; other clinicians see their own.',
  access: IPU_USERS,
  input: z.object({ id }),
  output: ipuRow,
  patientsShown: ({ patientId }) => [patientId],
});

const patientShown = ({ patientId }: IpuRow) => patientId;

// Both hold every IPU that waits or is in force, and those that ended in the last 30 days.
export const ipuQueue = liveList({ name: 'ipu-queue', access: IPU_APPROVERS, row: ipuRow, patientShown });
export const myIpus = liveList({ name: 'my-ipus', access: IPU_USERS, row: ipuRow, perUser: true, patientShown });
