import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import type { z } from 'zod';
import { HEADERS, placeInput, type CallContract, type OutputOf } from '#kernel';

const PATIENCE_MS = 30_000;
const agent = new Agent({ keepAlive: true });

/**
 * Sends what a browser sends, idempotency key and last position too. The tests' client uses `fetch`, which costs as
 * much of the shared cores as the server's answer does.
 */
export class Caller {
  position = '0';

  constructor(
    readonly url: string,
    readonly headers: Record<string, string>,
  ) {}

  async call<C extends CallContract>(call: C, input: z.input<C['input']>): Promise<OutputOf<C>> {
    const answer = JSON.parse(await this.send(call, input)) as { position?: string };
    if (call.kind === 'command' && BigInt(answer.position ?? 0) > BigInt(this.position))
      this.position = answer.position ?? this.position;
    return answer as OutputOf<C>;
  }

  /** The answer's text. Anything but success is thrown. */
  send(call: CallContract, input: Record<string, unknown>, file?: string): Promise<string> {
    const { url, body } = placeInput(call, input);
    const own =
      call.kind === 'command' ? { [HEADERS.idempotencyKey]: randomUUID() } : { [HEADERS.minPosition]: this.position };
    const options = { agent, method: call.method, headers: { ...this.headers, ...own }, timeout: PATIENCE_MS };
    return new Promise((resolve, reject) => {
      const sent = request(this.url + url, options, (response) => {
        let text = '';
        response.setEncoding('utf8').on('data', (chunk: string) => (text += chunk));
        response.on('error', reject).on('end', () => {
          if ((response.statusCode ?? 500) < 300) resolve(text);
          else reject(new Error(`${call.path} answered ${response.statusCode}: ${text.slice(0, 300)}`));
        });
      });
      sent.on('timeout', () => sent.destroy(new Error(`${call.path} did not answer`)));
      sent.on('error', reject).end(file ?? body);
    });
  }
}
