import { Refusal } from '#kernel';

/** Opens a file from its start. A reader may go through it more than once. */
export type FileSource = () => AsyncIterable<Buffer>;

/** How a zip file starts, and so a workbook. */
export const ZIP = 'PK\x03\x04';

export const unreadable = (cause: string) => new Refusal('FILE_UNREADABLE', `${cause} Nothing was recorded.`);

/** The first `length` bytes, or the whole file if it is shorter. */
export async function readStart(source: FileSource, length: number): Promise<Buffer> {
  let start = Buffer.alloc(0);
  for await (const chunk of source()) {
    start = Buffer.concat([start, chunk.subarray(0, length - start.length)]);
    if (start.length === length) break;
  }
  return start;
}

/** It is measured first, because joining the pieces would hold the file twice. */
export async function readWhole(source: FileSource): Promise<Buffer> {
  let length = 0;
  for await (const chunk of source()) length += chunk.length;
  const whole = Buffer.alloc(length);
  let at = 0;
  for await (const chunk of source()) at += chunk.copy(whole, at);
  return whole;
}
