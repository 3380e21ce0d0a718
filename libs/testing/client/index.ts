import type { z } from 'zod';
import { demoSignIn } from '#demo/contract';
import { emailOf } from '#demo/domain';
import { staffHeaders } from '#identity/contract';
import { HEADERS, Refusal, placeInput, problem, type CallContract, type OutputOf } from '#kernel';
import type { LiveList, LiveRow } from '#kernel';
import { LiveSocket, type Watch } from './live-socket.js';

export * from './eventually.js';
export * from './live-socket.js';

export interface CallOptions {
  readonly file?: string | Buffer;
  readonly headers?: Record<string, string>;
}

/** Calls a running Wardlight over HTTP and Socket.IO, as one user. */
export class Client {
  private readonly sockets: LiveSocket[] = [];

  constructor(
    readonly url: string,
    readonly headers: Record<string, string> = {},
    /** The furthest position that a command has answered with. Clients that share it read each other's writes. */
    private readonly seen = { position: 0n },
  ) {}

  with(headers: Record<string, string>): Client {
    return new Client(this.url, headers, this.seen);
  }

  async signIn(demoRole: string): Promise<Client> {
    return this.with(staffHeaders(await this.call(demoSignIn, { email: emailOf(demoRole) })));
  }

  /** The raw answer, whatever its status. */
  send(call: CallContract, input: Record<string, unknown> = {}, options: CallOptions = {}): Promise<Response> {
    const { url, body } = placeInput(call, input);
    const headers = { ...this.headers, [HEADERS.minPosition]: String(this.seen.position), ...options.headers };
    return fetch(this.url + url, { method: call.method, headers, body: options.file ?? body });
  }

  /** The answer, or a thrown `Refusal`. */
  async call<C extends CallContract>(
    call: C,
    input?: z.input<C['input']>,
    options?: CallOptions,
  ): Promise<OutputOf<C>> {
    const response = await this.send(call, input, options);
    const answer = (await response.json()) as { position?: string };
    if (!response.ok) {
      const { code, detail, status, fields } = problem.parse(answer);
      throw new Refusal(code, detail, status, fields);
    }
    if (BigInt(answer.position ?? 0) > this.seen.position) this.seen.position = BigInt(answer.position ?? 0);
    return answer as OutputOf<C>;
  }

  /** Opens a socket of its own. A refusal to connect or to watch is thrown. */
  async watch<Row extends LiveRow>(list: LiveList<Row>): Promise<Watch<Row>> {
    const socket = await LiveSocket.connect(this.url, this.headers);
    this.sockets.push(socket);
    return socket.watch(list);
  }

  close(): void {
    for (const socket of this.sockets.splice(0)) socket.close();
  }
}
