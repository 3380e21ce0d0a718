import { ipuStream } from '#ipu/domain';
import { records } from '#kernel';

export const ipuRecords = records({
  name: 'ipus',
  version: 1,
  of: ipuStream,
  columns: ({ requestedBy, decision, approvalEndDate, completion }) => ({
    requestedBy: requestedBy.id,
    approved: decision?.status === 'approved',
    /** When it stops or stopped being of interest, to the day. Null while it waits. */
    endsAt: decision && (completion?.at ?? approvalEndDate ?? decision.at),
  }),
  keepsVersions: true,
});
