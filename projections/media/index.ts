import { records } from '#kernel';
import { mediaStream } from '#media/domain';

export const mediaRecords = records({ name: 'media', version: 1, of: mediaStream });
