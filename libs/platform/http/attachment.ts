import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import type { Response } from 'express';
import type { Download } from '#kernel';

/** Always an attachment, and sandboxed, so that nothing a user uploaded can run as one of our pages. */
export function asAttachment({ name, type, content }: Download, response: Response): StreamableFile {
  response.attachment(name).type(type).setHeader('Content-Security-Policy', "default-src 'none'; sandbox");
  if (content instanceof Uint8Array) return new StreamableFile(content);
  // A file that fails part-way must not arrive looking whole.
  return new StreamableFile(Readable.from(content)).setErrorHandler(() => response.destroy());
}
