import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Refusal, keysOf } from '#kernel';
import type { FileStore } from './file-store.js';

export const ATTACHMENT_TYPES = {
  pdf: { type: 'application/pdf', startsWith: '%PDF-' },
  png: { type: 'image/png', startsWith: '\x89PNG' },
  jpg: { type: 'image/jpeg', startsWith: '\xff\xd8\xff' },
};

/** Stores a PDF or picture for `record` to attach, and deletes it again unless `isAttached` finds it in the outcome. */
export async function keepAttachment<Outcome>(
  files: FileStore,
  { healthServiceId, file }: { healthServiceId: string; file: AsyncIterable<Buffer> },
  record: (stored: { fileId: string; extension: keyof typeof ATTACHMENT_TYPES }) => Promise<Outcome>,
  isAttached: (outcome: Outcome, fileId: string) => boolean,
): Promise<Outcome> {
  const content = await buffer(file);
  const start = content.toString('latin1', 0, 8);
  const extension = keysOf(ATTACHMENT_TYPES).find((each) => start.startsWith(ATTACHMENT_TYPES[each].startsWith));
  if (!extension) throw new Refusal('FILE_TYPE', 'Attach a PDF, PNG or JPEG file. Nothing was saved.', 415);

  const fileId = await files.put(healthServiceId, Readable.from([content]), null);
  const outcome = await record({ fileId, extension }).catch(async (error: unknown) => {
    // After any other failure the event may have been recorded, so the file stays.
    if (error instanceof Refusal && error.status < 500) await files.delete(healthServiceId, fileId);
    throw error;
  });
  // A retry finds the copy that its first try attached.
  if (!isAttached(outcome, fileId)) await files.delete(healthServiceId, fileId);
  return outcome;
}
