import { importStream } from '#intake/domain';
import { records } from '#kernel';

export const importRecords = records({
  name: 'imports',
  version: 1,
  of: importStream,
  columns: ({ status, uploadedAt }) => ({ status, uploadedAt }),
});
