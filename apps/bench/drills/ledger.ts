import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { HEADERS, problem, type CallContract, type OutputOf } from '#kernel';
import { pause, withDeadline } from '#platform/time';
import type { CallOptions, Client } from '#testing/client';

/** Longer than any of the server's own limits, with room for a busy machine. */
export const HANG_MS = 30_000;
const GIVE_UP_MS = 120_000;
const TRY_AGAIN_MS = 400;

export const MARK = /Mark\d+x/g;
let marksMade = 0;

/** What the people in a drill were told, kept apart from anything that the server says later. */
export class Ledger {
  /** Each command carries a mark of its own in its text, by which it is found in the log. */
  readonly acknowledged = new Map<string, string>();
  /** When each new IPU was acknowledged. */
  readonly ipus = new Map<string, number>();
  /** Words that an e-mail to this address must come to hold. */
  readonly owedMail: { to: string; words: string[] }[] = [];
  /** When each worker was killed. */
  readonly killsAtMs: number[] = [];
  /** Tries that were told "not saved", or lost their connection. */
  readonly failedTries = { command: 0, query: 0 };
  readonly faults = new Set<string>();

  /** Runs `send` with new marks, and notes them once it has been acknowledged. */
  async marked<Result>(what: string, send: (mark: () => string) => Promise<Result>): Promise<Result> {
    const marks: string[] = [];
    const result = await send(() => marks[marks.push(`Mark${++marksMade}x`) - 1] ?? '');
    for (const mark of marks) this.acknowledged.set(mark, what);
    return result;
  }

  /** Makes a call as a person does: again, under the same key, until it is answered. Gives the answer's status and body. */
  async persist(client: Client, call: CallContract, input: Record<string, unknown>, options: CallOptions = {}) {
    const headers = { [HEADERS.idempotencyKey]: randomUUID(), ...options.headers };
    const giveUpAtMs = performance.now() + GIVE_UP_MS;
    while (performance.now() < giveUpAtMs) {
      const answering = client.send(call, input, { ...options, headers }).then(async (response) => ({
        status: response.status,
        body: await response.text(),
      }));
      const answer = await withDeadline(
        answering.catch(() => undefined),
        HANG_MS,
      ).catch(() => void this.faults.add(`${call.path} hung.`));
      if (answer && answer.status < 500) return answer;
      if (answer && !isClearRefusal(answer)) this.faults.add(`${call.path} answered ${answer.status}: ${answer.body}`);
      this.failedTries[call.kind]++;
      await pause(TRY_AGAIN_MS);
    }
    throw new Error(`${call.path} never came back.`);
  }

  /** The same, for a call that must succeed in the end. */
  async call<C extends CallContract>(client: Client, call: C, input: z.input<C['input']>, options?: CallOptions) {
    const { status, body } = await this.persist(client, call, input, options);
    if (status !== 200) throw new Error(`${call.path} answered ${status}: ${body}`);
    return JSON.parse(body) as OutputOf<C>;
  }
}

const isClearRefusal = ({ status, body }: { status: number; body: string }) =>
  status === 503 && body.startsWith('{') && problem.safeParse(JSON.parse(body)).success;
