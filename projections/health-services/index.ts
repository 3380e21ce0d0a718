import { healthServiceStream } from '#health-services/domain';
import { records } from '#kernel';

export const healthServiceRecords = records({
  name: 'health_services',
  version: 1,
  of: healthServiceStream,
  keepsVersions: true,
});
