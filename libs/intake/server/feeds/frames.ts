import { MAX_MESSAGE_BYTES } from '#intake/contract';

const [START, END] = [0x0b, 0x1c];

/** The messages on an MLLP connection. One that passes the limit is given cut short, and is the last. */
export async function* framesIn(
  chunks: AsyncIterable<Buffer>,
): AsyncIterable<{ content: Buffer; isTooLarge: boolean }> {
  let [pieces, length] = [[] as Buffer[], 0];
  for await (let chunk of chunks) {
    while (chunk.length > 0) {
      const end = chunk.indexOf(END);
      pieces.push(end < 0 ? chunk : chunk.subarray(0, end));
      length += end < 0 ? chunk.length : end;
      const isTooLarge = length > MAX_MESSAGE_BYTES + 2;
      if (end < 0 && !isTooLarge) break;
      const frame = Buffer.concat(pieces);
      // A second start means that the sender broke the first message off. Read as one, they would mix two patients.
      yield { content: frame.subarray(frame.lastIndexOf(START) + 1), isTooLarge };
      if (isTooLarge) return;
      [pieces, length, chunk] = [[], 0, chunk.subarray(end + 1)];
    }
  }
}
