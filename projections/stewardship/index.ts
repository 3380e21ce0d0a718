import { records } from '#kernel';
import { interventionStream } from '#stewardship/domain';

export const interventionRecords = records({
  name: 'interventions',
  version: 1,
  of: interventionStream,
  columns: ({ drugClass, recordedAt, result }) => ({ drugClass, recordedAt, concludedAt: result?.at ?? null }),
  keepsVersions: true,
});
