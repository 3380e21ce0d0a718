import { accountStream } from '#identity/domain';
import { records } from '#kernel';

export const accountRecords = records({ name: 'accounts', version: 1, of: accountStream });
