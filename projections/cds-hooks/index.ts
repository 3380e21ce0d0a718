import { cdsClientStream } from '#cds-hooks/domain';
import { records } from '#kernel';

export const cdsClientRecords = records({ name: 'cds_clients', version: 1, of: cdsClientStream });
