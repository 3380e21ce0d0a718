import { io, type Socket } from 'socket.io-client';
import { applyPatch, type ClientMessages, type LiveList, type ServerMessages, type Snapshot } from '#kernel';

const RETRY_MS = 1000;

/** Watches one list as a browser does, through gaps, refusals and lost connections. */
export class Watcher {
  snapshot: Snapshot = { sequence: 0, rows: [], stale: false };
  readonly socket: Socket<ServerMessages, ClientMessages>;
  private isInStep = false;
  private retry: NodeJS.Timeout | undefined;

  constructor(
    url: string,
    auth: Record<string, string>,
    readonly list: LiveList,
    query: { service?: string },
  ) {
    const delays = { reconnectionDelay: 500, reconnectionDelayMax: 3000 };
    this.socket = io(url, { auth, query, transports: ['websocket'], forceNew: true, ...delays });
    this.socket.on('connect', () => this.watch());
    this.socket.on('disconnect', () => (this.isInStep = false));
    this.socket.on('connect_error', () => this.socket.active || this.later(() => this.socket.connect()));
    this.socket.on('patch', (patch) => {
      if (!this.isInStep) return;
      if (patch.sequence === this.snapshot.sequence + 1) this.snapshot = applyPatch(this.snapshot, patch);
      else this.watch();
    });
  }

  /** Whether its screen would say "Live". */
  get looksLive(): boolean {
    return this.isInStep && !this.snapshot.stale;
  }

  close(): void {
    clearTimeout(this.retry);
    this.socket.close();
  }

  private watch(): void {
    this.isInStep = false;
    if (!this.socket.connected) return;
    this.socket.timeout(15_000).emit('watch', this.list.name, (error: Error | null, answer) => {
      if (error || 'problem' in answer) return this.later(() => this.watch());
      [this.snapshot, this.isInStep] = [answer, true];
    });
  }

  private later(step: () => unknown): void {
    clearTimeout(this.retry);
    this.retry = setTimeout(step, RETRY_MS);
  }
}
