import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { notFound, unique, type LiveList, type Patch } from '#kernel';
import { AccessRecord } from '#platform/access-record';
import { Catalogue, assertDistinct } from '#platform/catalogue';
import { Signals } from '#platform/database';
import type { Session } from '#platform/http';
import { Logger } from '#platform/logging';
import { Progress, ReadModels, type Change } from '#platform/projector';
import { Clock, pause } from '#platform/time';
import { Serves, type LiveSource } from './live-source.js';
import { roomNameOf } from './refresher.js';
import { Room, type Watcher } from './room.js';

const REST_PER_WORK = 3;
/** The rests of one round of renewal add up to no more than this. */
const ALL_RESTS_MS = 40_000;
const LONGEST_REST_MS = 1000;
const EVERY_SERVICE = '*';

interface Served {
  readonly list: LiveList;
  readonly source: LiveSource;
}

export interface Membership extends Watcher {
  readonly list: LiveList;
  readonly roomName: string;
  readonly room: Room;
}

/** The declared live lists, and a room for each that somebody is watching through this process. */
@Injectable()
export class Rooms implements OnModuleInit, OnModuleDestroy {
  private served: Served[] = [];
  private readonly open = new Map<string, Room>();
  /** By the health service whose changes they follow. */
  private readonly following = new Map<string, Set<Room>>();
  private readonly due = new Set<Room>();
  /** Every user's room asks about the same change, and they share one query until the next. */
  private readonly owners = new Map<string, ReturnType<NonNullable<LiveSource['ownersOf']>>>();
  private isRenewing = false;
  private subscriptions: (() => void)[] = [];

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly catalogue: Catalogue,
    private readonly readModels: ReadModels,
    private readonly progress: Progress,
    private readonly signals: Signals,
    private readonly accessRecord: AccessRecord,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  get lists(): LiveList[] {
    return this.served.map(({ list }) => list);
  }

  onModuleInit(): void {
    this.served = this.discovery.getProviders({ metadataKey: Serves.KEY }).flatMap((provider) => {
      const lists = this.discovery.getMetadataByDecorator(Serves, provider) ?? [];
      return lists.map((list) => ({ list, source: provider.instance as LiveSource }));
    });
    assertDistinct(this.lists.map(({ name }) => name));
    const kinds = this.served.flatMap(({ source }) => Object.keys(source.changedBy));
    const unknown = kinds.find((kind) => !this.catalogue.streamOfKind(kind));
    if (unknown) throw new Error(`A live list follows "${unknown}", which is no kind of stream.`);

    this.subscriptions = [
      this.progress.onChange((changes) => {
        this.owners.clear();
        for (const room of this.concernedBy(changes)) room.notice(changes);
      }),
      this.clock.onTick(() => void this.renewAll()),
      this.signals.on('nudges', (roomName) => this.open.get(roomName ?? '')?.notice(undefined)),
    ];
  }

  onModuleDestroy(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe();
    for (const room of this.open.values()) room.close();
    this.due.clear();
  }

  find(name: unknown): Served {
    const found = this.served.find(({ list }) => list.name === name);
    if (!found) throw notFound('list');
    return found;
  }

  /** A place in the session's room for a list. The caller enters the room at once, and later calls `leave`. */
  membership(name: string, session: Session, broadcast: (roomName: string, patch: Patch) => void): Membership {
    const { list, source } = this.find(name);
    const userId = list.perUser ? session.actor.id : undefined;
    const roomName = roomNameOf(list, session.healthServiceId, userId);
    const { clock, progress, accessRecord, logger } = this;
    const room =
      this.open.get(roomName) ??
      new Room({
        list,
        source,
        userId,
        clock,
        progress,
        accessRecord,
        logger,
        reads: this.readModels.of(session.healthServiceId),
        ownAmong: (ids) => this.ownAmong(ids, { list, source }, session.healthServiceId, userId),
        broadcast: (patch) => broadcast(roomName, patch),
      });
    this.open.set(roomName, room);
    const followed = source.hearsEveryService ? EVERY_SERVICE : session.healthServiceId;
    this.following.set(followed, (this.following.get(followed) ?? new Set()).add(room));
    return { list, roomName, room, userId: session.actor.id };
  }

  leave(membership: Membership): void {
    if (!membership.room.watchers.delete(membership) || membership.room.watchers.size > 0) return;
    membership.room.close();
    this.open.delete(membership.roomName);
    for (const rooms of this.following.values()) rooms.delete(membership.room);
  }

  private async ownAmong(ids: string[], { list, source }: Served, healthServiceId: string, userId?: string) {
    if (!userId || !source.ownersOf) return ids;
    const key = [list.name, healthServiceId, ...ids].join();
    const owners = this.owners.get(key) ?? source.ownersOf(this.readModels.of(healthServiceId), ids);
    this.owners.set(key, owners);
    return (await owners).flatMap((owner) => (owner.userId === userId ? owner.id : []));
  }

  /** With no changes named, it is staleness that has changed, or anything may have. */
  private concernedBy(changes: readonly Change[] | undefined): Room[] {
    if (!changes?.length) return [...this.open.values()];
    const followed = unique([EVERY_SERVICE, ...changes.map(({ healthServiceId }) => healthServiceId)]);
    return followed.flatMap((id) => [...(this.following.get(id) ?? [])]);
  }

  /** A room at a time, resting in between, so that the minute's work leaves room for commands. */
  private async renewAll(): Promise<void> {
    for (const room of this.open.values()) this.due.add(room);
    if (this.isRenewing) return;
    this.isRenewing = true;
    let restsLeftMs = ALL_RESTS_MS;
    let workingSinceMs = performance.now();
    async function rest() {
      const restMs = Math.min(REST_PER_WORK * (performance.now() - workingSinceMs), LONGEST_REST_MS, restsLeftMs);
      restsLeftMs -= restMs;
      await pause(restMs);
      workingSinceMs = performance.now();
    }
    try {
      for (const room of this.due) {
        this.due.delete(room);
        await room.renew(rest);
        await rest();
      }
    } finally {
      this.isRenewing = false;
    }
  }
}
