import { ipuStream } from '#ipu/domain';
import { records } from '#kernel';

export const ipuRecords = records({
  name: 'ipus',
  version: 1,
  of: ipuStream,
  columns: ({ requestedBy, decision, approvalEndDate }) => ({
    requestedBy: requestedBy.id,
    /** When it stops or stopped being of interest, to the day. Null while it waits. */
    endsAt: approvalEndDate ?? decision?.at ?? null,
  }),
  keepsVersions: true,
});
