import { z } from 'zod';
import {
  ANY_CLINICIAN,
  IPU_APPROVERS,
  IPU_USERS,
  command,
  download,
  id,
  liveList,
  optionalText,
  presenceCall,
  query,
  recorded,
  text,
} from '#kernel';
import { attachmentKind, durationUnits, ipuOutcome } from './ipu.events.js';
import { dollars, durationCount, ipuRow, requesterFields, type IpuRow } from './ipu.js';

export const MAX_ATTACHMENT_BYTES = 10_000_000;

export const requestIpu = command({
  path: '/api/ipus',
  summary: 'Request an Individual Patient Use approval. An unknown patient number makes a new patient record.',
  access: ANY_CLINICIAN,
  input: z.object({
    patientNumber: text(40),
    ...requesterFields.shape,
    costDollars: dollars.default(null),
    urgent: z.boolean().default(false),
  }),
  output: recorded,
});

export const updateIpu = command({
  path: '/updateipu/',
  summary: 'Change my request. Other fields are ignored, and a changed drug or dose needs approval again.',
  access: IPU_USERS,
  input: z.object({ IPUID: id, update: requesterFields.partial() }),
  output: recorded,
});

export const amendIpu = command({
  path: '/api/ipus/:id/request',
  summary: 'The same as /updateipu/, with every field beside the id',
  access: IPU_USERS,
  input: requesterFields.extend({ id }),
  output: recorded,
});

export const withdrawIpuRequest = command({
  path: '/api/ipus/:id/withdrawal',
  summary: 'Withdraw my request while it waits',
  access: IPU_USERS,
  input: z.object({ id, reason: optionalText(2000) }),
  output: recorded,
});

export const answerIpuQuestion = command({
  path: '/api/ipus/:id/answer',
  summary: "Answer an approver's question",
  access: IPU_USERS,
  input: z.object({ id, answer: text(4000) }),
  output: recorded,
});

export const escalateIpu = command({
  path: '/api/ipus/:id/escalation',
  summary: 'Ask the full approvers to decide a request, or to extend an approval',
  access: IPU_USERS,
  input: z.object({ id, reason: optionalText(2000) }),
  output: recorded,
});

export const askToExtendIpu = command({
  path: '/api/ipus/:id/extension-request',
  summary: 'Ask the approvers to add time to an approval',
  access: IPU_USERS,
  input: z.object({
    id,
    approvalDuration: durationCount,
    durationUnits,
    extraCostDollars: dollars.default(null),
    reason: optionalText(2000),
  }),
  output: recorded,
});

export const addIpuNote = command({
  path: '/ipunoteupdate/:id',
  summary: 'Add a note. Earlier ones are kept.',
  access: IPU_USERS,
  input: z.object({ id, updatedNote: text(4000) }),
  output: recorded,
});

export const reviewIpu = command({
  path: '/ipureviewedupdate/:id',
  summary: 'Record a review, on a date or today',
  access: IPU_USERS,
  input: z.object({
    id,
    reviewed: z.literal(true, { error: 'Send true: a review cannot be taken back' }),
    updatedLastReviewed: optionalText(40),
    finding: optionalText(2000),
  }),
  output: recorded,
});

export const completeIpu = command({
  path: '/ipucompletedupdate/:id',
  summary: 'Complete an IPU, with its outcome; or, with completed: false, reopen it',
  access: IPU_USERS,
  input: z.object({
    id,
    completed: z.boolean({ error: 'Send true or false' }),
    outcome: ipuOutcome.nullable().default(null),
    comment: optionalText(2000),
  }),
  output: recorded,
});

export const attachToIpu = command({
  path: '/api/ipus/:id/attachments',
  summary: 'Attach a PDF, PNG or JPEG file',
  access: IPU_USERS,
  file: { maxBytes: MAX_ATTACHMENT_BYTES },
  input: z.object({ id, kind: attachmentKind }),
  output: recorded,
});

export const removeIpuAttachment = command({
  path: '/api/ipus/:id/attachments/:fileId/removal',
  summary: 'Take a file off an IPU; or, with removed: false, put it back',
  access: IPU_USERS,
  input: z.object({ id, fileId: id, removed: z.boolean({ error: 'Send true or false' }).default(true) }),
  output: recorded,
});

export const getIpuAttachment = query({
  path: '/api/ipus/:id/attachments/:fileId',
  summary: 'An attached file',
  access: IPU_USERS,
  input: z.object({ id, fileId: id }),
  output: download,
});

export const getIpu = query({
  path: '/api/ipus/:id',
  summary: 'One IPU. Approvers see any; other clinicians see their own.',
  access: IPU_USERS,
  input: z.object({ id }),
  output: ipuRow,
  patientsShown: ({ patientId }) => [patientId],
});

export const ipuPresence = presenceCall('/api/ipus/:id/presence', IPU_USERS);

const patientShown = ({ patientId }: IpuRow) => patientId;

// Both hold every IPU that waits or is in force, and those that ended in the last 30 days.
export const ipuQueue = liveList({ name: 'ipu-queue', access: IPU_APPROVERS, row: ipuRow, patientShown });
export const myIpus = liveList({ name: 'my-ipus', access: IPU_USERS, row: ipuRow, perUser: true, patientShown });
