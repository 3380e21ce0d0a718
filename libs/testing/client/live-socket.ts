import { io, type Socket } from 'socket.io-client';
import { Refusal, applyPatch, problem } from '#kernel';
import type { ClientMessages, LiveList, LiveRow, Patch, Problem, ServerMessages, Snapshot } from '#kernel';

/** A watched list, kept up to date as a browser keeps it. */
export interface Watch<Row extends LiveRow> {
  rows: Row[];
  stale: boolean;
  readonly patches: Patch<Row>[];
  /** Why the server ended the watch, once it has. */
  ended?: Problem;
}

const refusalFrom = ({ code, detail, status }: Problem) => new Refusal(code, detail, status);

export class LiveSocket {
  private constructor(readonly socket: Socket<ServerMessages, ClientMessages>) {}

  static connect(url: string, auth: Record<string, string>, query: { service?: string } = {}): Promise<LiveSocket> {
    const socket = io(url, { auth, query, transports: ['websocket'], forceNew: true, reconnection: false });
    return new Promise((resolve, reject) => {
      socket.on('connect', () => resolve(new LiveSocket(socket)));
      socket.on('connect_error', (error) => {
        const refused = problem.safeParse((error as { data?: unknown }).data).data;
        socket.close();
        reject(refused ? refusalFrom(refused) : error);
      });
    });
  }

  watch<Row extends LiveRow>({ name }: LiveList<Row>): Promise<Watch<Row>> {
    return new Promise((resolve, reject) => {
      this.socket.emit('watch', name, (answer) => {
        if ('problem' in answer) return reject(refusalFrom(answer.problem));
        let snapshot = answer as Snapshot<Row>;
        const watch: Watch<Row> = { rows: snapshot.rows, stale: snapshot.stale, patches: [] };
        this.socket.on('patch', (patch) => {
          if (patch.list !== name) return;
          if (patch.sequence !== snapshot.sequence + 1) throw new Error(`A patch of ${name} is out of sequence.`);
          snapshot = applyPatch(snapshot, patch as Patch<Row>);
          watch.patches.push(patch as Patch<Row>);
          Object.assign(watch, { rows: snapshot.rows, stale: snapshot.stale });
        });
        this.socket.on('ended', (list, cause) => {
          if (list === name) watch.ended = cause;
        });
        resolve(watch);
      });
    });
  }

  close(): void {
    this.socket.close();
  }
}
