import { ipuStream } from '#ipu/domain';
import { records } from '#kernel';

export const ipuRecords = records({
  name: 'ipus',
  version: 2,
  of: ipuStream,
  columns: ({ requestedBy, decision, approvalEndDate, completion, extensionAsked }) => ({
    requestedBy: requestedBy.id,
    approved: decision?.status === 'approved',
    /** When it stops or stopped being of interest, to the day. Null while it, or an extension, waits. */
    endsAt: decision && !extensionAsked ? (completion?.at ?? approvalEndDate ?? decision.at) : null,
  }),
  keepsVersions: true,
});
