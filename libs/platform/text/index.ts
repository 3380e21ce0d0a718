import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What hospital systems and Excel write. Offered more, a detector takes one accented name for another alphabet. */
const includeEncodings = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

const charsetOf = (bytes: Buffer) =>
  chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 }).encoding ?? 'utf-8';

/** The one place where bytes become text. `declared` is the sender's character set, by a name such as `iso-8859-1`. */
export const textOf = (bytes: Buffer, declared?: string): string => iconv.decode(bytes, declared ?? charsetOf(bytes));

/** The same for a file too large to hold, of which `sample` is a part. */
export const textStream = (sample: Buffer) => iconv.decodeStream(charsetOf(sample));
