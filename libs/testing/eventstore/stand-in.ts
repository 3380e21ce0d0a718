import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import type { AppendReq, AppendResp, ReadReq, ReadResp } from '@eventstore/db-client/generated/streams_pb.js';
import grpc from '@grpc/grpc-js';
import * as say from './messages.js';
import { Store, type Kept, type Proposed } from './store.js';

const { StreamsService } = createRequire(import.meta.url)('@eventstore/db-client/generated/streams_grpc_pb.js') as {
  StreamsService: grpc.ServiceDefinition;
};

type Reading = grpc.ServerWritableStream<ReadReq, ReadResp>;
const BACKWARDS = 1;
const UNAVAILABLE = { code: grpc.status.UNAVAILABLE, details: 'The connection was dropped' };
const LONGEST_APPEND_BYTES = 1024 * 1024;

/** The server names the kind of a failure, and its particulars, in trailers. */
function exception(code: grpc.status, trailers: Record<string, string>) {
  const metadata = new grpc.Metadata();
  for (const [name, value] of Object.entries(trailers)) metadata.set(name, value);
  return { code, details: trailers.exception, metadata };
}

const sizeOf = (events: Proposed[]) =>
  events.reduce((bytes, { data, customMetadata }) => bytes + data.length + customMetadata.length, 0);

/**
 * Speaks enough of EventStoreDB's gRPC protocol for the real client to append, read and subscribe, and misbehaves
 * on request. It keeps nothing on disk, and is for tests only.
 */
export class EventStoreStandIn {
  url = '';
  /** While set, no call is answered. */
  silent = false;
  /** So many appends are written, and then fail as if the answer had been lost. */
  answersToLose = 0;
  /** While set, every append is refused. */
  isFull = false;
  /** So many more appends are taken, and the rest dropped unwritten. */
  appendsLeft = Infinity;
  /** KurrentDB has this limit, and EventStoreDB has none. */
  longestEventBytes = Infinity;
  /** Once set, this node is a follower that never catches up. */
  leader: EventStoreStandIn | undefined;

  private readonly store = new Store();
  private readonly server = new grpc.Server();
  private readonly subscribers = new Map<Reading, (event: Kept) => void>();

  static async start(): Promise<EventStoreStandIn> {
    const standIn = new EventStoreStandIn();
    const { server } = standIn;
    server.addService(StreamsService, { append: standIn.append.bind(standIn), read: standIn.read.bind(standIn) });
    const port = await promisify(server.bindAsync.bind(server))('127.0.0.1:0', grpc.ServerCredentials.createInsecure());
    standIn.url = `esdb://127.0.0.1:${port}?tls=false`;
    standIn.addSystemEvents(1);
    return standIn;
  }

  /** A real log holds events of the server's own. */
  addSystemEvents(count: number): void {
    const metadata = Object.entries({ type: '$statsCollected', 'content-type': 'application/json' });
    const event = () => ({ id: randomUUID(), metadata, customMetadata: Buffer.alloc(0), data: Buffer.from('{}') });
    this.store.append('$stats', this.store.stream('$stats').length - 1, Array.from({ length: count }, event));
  }

  dropSubscriptions(): void {
    for (const call of this.subscribers.keys()) call.emit('error', UNAVAILABLE);
    this.subscribers.clear();
  }

  /** Those that are open stay open, and are sent nothing more. */
  stallSubscriptions(): void {
    this.subscribers.clear();
  }

  /** Sends every event again to each subscriber. */
  redeliver(): void {
    this.publish(this.store.all);
  }

  /** Takes an event out of the whole log, as no real server would. */
  forget(id: string): void {
    const index = this.store.all.findIndex((event) => event.id === id);
    if (index >= 0) this.store.all.splice(index, 1);
  }

  close(): void {
    this.server.forceShutdown();
  }

  private append(call: grpc.ServerReadableStream<AppendReq, AppendResp>, answer: grpc.sendUnaryData<AppendResp>): void {
    let options: AppendReq.Options | undefined;
    const events: Proposed[] = [];
    call.on('data', (request: AppendReq) => {
      options ??= request.getOptions();
      const message = request.getProposedMessage();
      if (message) events.push(say.proposedIn(message));
    });
    call.on('end', () => {
      if (this.silent || call.cancelled) return;
      if (this.isFull) return answer({ code: grpc.status.INTERNAL, details: 'No space left on device' });
      if (this.sendsAway(call)) return answer(this.notLeader());
      const tooLong = events.find((event) => sizeOf([event]) > this.longestEventBytes);
      if (tooLong) {
        return answer({
          ...exception(grpc.status.INVALID_ARGUMENT, { exception: 'maximum-append-event-size-exceeded' }),
          details: `Event with Id: ${tooLong.id}, Size: ${sizeOf([tooLong])}, exceeds Maximum Append Event Size of ${this.longestEventBytes}.`,
        });
      }
      if (sizeOf(events) > LONGEST_APPEND_BYTES) {
        const trailers = {
          exception: 'maximum-append-size-exceeded',
          'maximum-append-size': `${LONGEST_APPEND_BYTES}`,
        };
        return answer(exception(grpc.status.INVALID_ARGUMENT, trailers));
      }
      if (this.appendsLeft-- <= 0) return answer(UNAVAILABLE);
      // A follower passes a write on.
      const { store } = this.leader ?? this;
      const stream = say.nameIn(options?.getStreamIdentifier());
      const expected = options?.hasRevision() ? Number(options.getRevision()) : -1;
      const before = store.all.length;
      const last = store.append(stream, expected, events);
      (this.leader ?? this).publish(store.all.slice(before));
      if (!last) answer(null, say.conflict(expected, store.stream(stream).length - 1));
      else if (this.answersToLose === 0) answer(null, say.appended(last));
      else {
        this.answersToLose--;
        answer(UNAVAILABLE);
      }
    });
  }

  private read(call: Reading): void {
    const options = call.request.getOptions();
    if (this.silent || !options) return;
    if (this.sendsAway(call)) return void call.emit('error', this.notLeader());
    const from = options.getAll()?.getPosition()?.getCommitPosition();
    if (options.hasSubscription()) {
      return this.subscribe(call, BigInt(from ?? -1), options.getFilter()?.getStreamIdentifier()?.getPrefixList());
    }

    const stream = options.hasStream() ? say.nameIn(options.getStream()?.getStreamIdentifier()) : undefined;
    const source = stream ? this.store.stream(stream) : this.store.all;
    const count = Number(options.getCount());
    // Backwards from a position leaves out the event that starts there.
    const events =
      (options.getReadDirection() as number) === BACKWARDS
        ? source.filter(({ position }) => !from || position < BigInt(from)).reverse()
        : source
            .slice(Number(options.getStream()?.getRevision() ?? 0))
            .filter(({ position }) => position >= BigInt(from ?? 0));
    if (stream && source.length === 0) call.write(say.streamNotFound(stream));
    for (const event of events.slice(0, count)) call.write(say.event(event));
    call.end();
  }

  private subscribe(call: Reading, after: bigint, prefixes = ['']): void {
    const send = (event: Kept) => {
      if (prefixes.some((prefix) => event.stream.startsWith(prefix))) call.write(say.event(event));
    };
    call.write(say.confirmation());
    this.store.all.filter(({ position }) => position > after).forEach(send);
    call.write(say.caughtUp());
    this.subscribers.set(call, send);
    call.on('cancelled', () => this.subscribers.delete(call));
  }

  private sendsAway({ metadata }: { metadata: grpc.Metadata }): boolean {
    return this.leader !== undefined && metadata.get('requires-leader').includes('true');
  }

  private notLeader() {
    const { hostname, port } = new URL(this.leader?.url ?? this.url);
    const trailers = { exception: 'not-leader', 'leader-endpoint-host': hostname, 'leader-endpoint-port': port };
    return exception(grpc.status.NOT_FOUND, trailers);
  }

  private publish(events: Kept[]): void {
    for (const send of this.subscribers.values()) events.forEach(send);
  }
}
