import type { OnModuleDestroy } from '@nestjs/common';
import { WebSocketGateway, type OnGatewayConnection, type OnGatewayInit } from '@nestjs/websockets';
import type { Server, Socket } from 'socket.io';
import { z } from 'zod';
import { forbidden, notSignedIn, permits, type ClientMessages, type ServerMessages, type WatchAnswer } from '#kernel';
import { Config } from '#platform/config';
import { Signals } from '#platform/database';
import { Authenticator, overloaded, problemFor, type Session } from '#platform/http';
import { Logger } from '#platform/logging';
import { Metrics } from '#platform/metrics';
import { Progress } from '#platform/projector';
import { Clock, inParallel } from '#platform/time';
import { Rooms, type Membership } from './rooms.js';
import { dropWhenSlow } from './slow-sockets.js';

interface Visitor {
  session: Session;
  readonly memberships: Map<string, Membership>;
  unanswered: number;
  expiry?: NodeJS.Timeout;
}

type LiveServer = Server<ClientMessages, ServerMessages, Record<string, never>, Visitor>;
type LiveSocket = Socket<ClientMessages, ServerMessages, Record<string, never>, Visitor>;

/** Browsers cannot set headers on a WebSocket, so the session's headers travel as the handshake's `auth`. */
const credentials = z.record(z.string().toLowerCase(), z.string().max(8192));
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** More lists than any screen watches. One socket cannot take the whole process's places. */
const MAX_UNANSWERED_EACH = 32;

/** Lets sessions into the rooms that they may watch, and out again the moment that they may not. */
@WebSocketGateway({ serveClient: false, maxHttpBufferSize: 100_000, pingInterval: 10_000, pingTimeout: 10_000 })
export class LiveGateway implements OnGatewayInit, OnGatewayConnection, OnModuleDestroy {
  private subscriptions: (() => void)[] = [];
  private unanswered = 0;

  constructor(
    private readonly config: Config,
    private readonly authenticator: Authenticator,
    private readonly rooms: Rooms,
    private readonly progress: Progress,
    private readonly signals: Signals,
    private readonly clock: Clock,
    private readonly logger: Logger,
    private readonly metrics: Metrics,
  ) {}

  afterInit(server: LiveServer): void {
    this.metrics.gauge('sockets', 'Sockets connected to this process', [], () => [[server.sockets.sockets.size]]);
    server.use((socket, next) => {
      this.withinCapacity(() => this.identify(socket))
        .then((session) => {
          if (!session) throw notSignedIn();
          socket.data = { session, memberships: new Map(), unanswered: 0 };
          next();
        })
        .catch((error: unknown) => {
          const problem = problemFor(error, this.logger);
          next(Object.assign(new Error(problem.detail), { data: problem }));
        });
    });

    const review = (concerns: (session: Session) => boolean = () => true) => {
      const sockets = [...server.sockets.sockets.values()].filter((socket) => concerns(socket.data.session));
      void inParallel(sockets, 4, (socket) => this.review(socket));
    };
    this.subscriptions = [
      this.clock.onTick(review),
      this.signals.on('sessions', (id) => review((session) => !id || session.id === id)),
      this.progress.onChange((changes) => {
        const relevant = changes?.filter(({ streamKind }) => this.authenticator.streamKinds.includes(streamKind));
        if (relevant?.length === 0) return;
        review((session) => relevant?.some((change) => change.healthServiceId === session.healthServiceId) ?? true);
      }),
    ];
  }

  handleConnection(socket: LiveSocket): void {
    this.reviewAtExpiry(socket);
    dropWhenSlow(socket, () => this.logger.info('Dropped a socket that could not keep up'));
    socket.on('watch', (name, answer: unknown) => {
      if (typeof answer !== 'function') return;
      const reply = answer as (answer: WatchAnswer) => void;
      this.withinCapacity(() => this.watch(socket, name, reply), socket.data).catch((error: unknown) =>
        reply({ problem: problemFor(error, this.logger) }),
      );
    });
    socket.on('unwatch', (name) => this.unwatch(socket, name));
    socket.on('disconnect', () => {
      clearTimeout(socket.data.expiry);
      for (const name of socket.data.memberships.keys()) this.unwatch(socket, name);
    });
  }

  onModuleDestroy(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe();
  }

  private async watch(socket: LiveSocket, name: string, answer: (answer: WatchAnswer) => void): Promise<void> {
    const { session, memberships } = socket.data;
    let membership: Membership | undefined;
    try {
      if (!permits(this.rooms.find(name).list.access, session.actor.privileges)) throw forbidden();
      // Local: every api process hears the projector and serves its own sockets.
      membership =
        memberships.get(name) ??
        this.rooms.membership(name, session, (to, patch) => socket.nsp.local.to(to).emit('patch', patch));
      memberships.set(name, membership);
      const { roomName } = membership;
      await membership.room.enter(membership, (snapshot) => {
        void socket.join(roomName);
        answer(snapshot);
      });
    } catch (error) {
      if (memberships.get(name) === membership) this.unwatch(socket, name);
      throw error;
    }
  }

  private async withinCapacity<Result>(work: () => Promise<Result>, asker = { unanswered: 0 }): Promise<Result> {
    const isFull = this.unanswered >= this.config.settings.WARDLIGHT_MAX_CALLS;
    if (isFull || asker.unanswered >= MAX_UNANSWERED_EACH) throw overloaded();
    this.unanswered++;
    asker.unanswered++;
    return work().finally(() => {
      this.unanswered--;
      asker.unanswered--;
    });
  }

  private unwatch(socket: LiveSocket, name: string): void {
    const membership = socket.data.memberships.get(name);
    if (!membership) return;
    socket.data.memberships.delete(name);
    void socket.leave(membership.roomName);
    this.rooms.leave(membership);
  }

  private async review(socket: LiveSocket): Promise<void> {
    try {
      const session = await this.identify(socket);
      for (const [name, { list }] of socket.data.memberships) {
        if (permits(list.access, session?.actor.privileges)) continue;
        this.unwatch(socket, name);
        socket.emit('ended', name, problemFor(session ? forbidden() : notSignedIn(), this.logger));
      }
      if (session) socket.data.session = session;
      else socket.disconnect(true);
    } catch (error) {
      // Access that cannot be confirmed ends. The browser reconnects by itself, and is checked afresh.
      this.logger.error('A socket could not be checked', error);
      socket.conn.close();
    }
  }

  private reviewAtExpiry(socket: LiveSocket): void {
    const remainingMs = Date.parse(socket.data.session.expiresAt) - Date.parse(this.clock.now());
    socket.data.expiry = setTimeout(() => void this.review(socket), Math.min(remainingMs + 50, LONGEST_TIMER_MS));
  }

  /** Only staff watch lists. */
  private async identify({ handshake }: LiveSocket): Promise<Session | undefined> {
    const auth = credentials.safeParse(handshake.auth).data;
    const session = await this.authenticator.identify({ ...handshake.headers, ...auth });
    return session?.kind === 'staff' ? session : undefined;
  }
}
