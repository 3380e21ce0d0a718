import { z } from 'zod';
import { IPU_APPROVERS, command, id, noInput, optionalText, query, recorded, text } from '#kernel';
import { durationUnits } from './ipu.events.js';
import { dollars, durationCount, ipuDecision } from './ipu.js';

export const setIpuApproval = command({
  path: '/ipuapprovedupdate/:id',
  summary: 'Approve a request; or, with approved: false, decline a waiting one or withdraw an approval',
  access: IPU_APPROVERS,
  input: z.object({
    id,
    approved: z.boolean({ error: 'Send true or false' }),
    comment: optionalText(2000),
    /** Left out, the duration is the one that was asked for. */
    approvalDuration: durationCount.optional(),
    durationUnits: durationUnits.optional(),
    /** Any but `here` needs `decider` and `decidedOn`. */
    decided: z.enum(['here', 'verbal', 'committee']).default('here'),
    decider: optionalText(200),
    decidedOn: optionalText(40),
  }),
  /** The decision that stands, which is someone else's if they had already made the same one. */
  output: recorded.extend({ decision: ipuDecision.omit({ comment: true }).nullable() }),
});

export const setIpuDuration = command({
  path: '/ipudurationupdate/:id',
  summary: 'Set the whole duration, counted from the day of approval. An end date, if given, is the last day covered.',
  access: IPU_APPROVERS,
  input: z.object({ id, approvalDuration: durationCount, durationUnits, approvalEndDate: optionalText(40) }),
  output: recorded,
});

export const extendIpu = command({
  path: '/api/ipus/:id/extension',
  summary: 'Add time to an approval. Without an extra cost, the cost grows in step with the duration.',
  access: IPU_APPROVERS,
  input: z.object({ id, approvalDuration: durationCount, durationUnits, extraCostDollars: dollars.default(null) }),
  output: recorded,
});

export const declineIpuExtension = command({
  path: '/api/ipus/:id/extension-refusal',
  summary: 'Decline the extension that was asked for. The approval stands until its last day.',
  access: IPU_APPROVERS,
  input: z.object({ id, reason: text(2000) }),
  output: recorded,
});

export const askAboutIpu = command({
  path: '/api/ipus/:id/question',
  summary: 'Ask the requester for more information',
  access: IPU_APPROVERS,
  input: z.object({ id, question: text(2000) }),
  output: recorded,
});

export const listListingPrompts = query({
  path: '/api/ipu-listing-prompts',
  summary: 'Drugs approved three times or more for one indication, and not listed for it',
  access: IPU_APPROVERS,
  input: noInput,
  output: z.object({ prompts: z.array(z.object({ drug: z.string(), indication: z.string(), approvals: z.int() })) }),
});
