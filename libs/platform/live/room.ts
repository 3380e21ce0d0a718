import { z } from 'zod';
import type { LiveList, LiveRow, Patch, Snapshot } from '#kernel';
import { accessEntryOfList, type AccessRecord } from '#platform/access-record';
import { compiled } from '#platform/http';
import type { Logger } from '#platform/logging';
import type { Change, Progress, Reads } from '#platform/projector';
import { KeyedLock, yielder, type Clock } from '#platform/time';
import type { LiveSource } from './live-source.js';

const RETRY_MS = 2000;

const withBanner = z.object({ patient: z.object({ id: z.string() }).nullable() });

export interface Watcher {
  readonly userId: string;
}

export interface RoomParts {
  readonly list: LiveList;
  readonly source: LiveSource;
  readonly reads: Reads;
  readonly userId?: string;
  readonly clock: Clock;
  readonly progress: Progress;
  readonly accessRecord: AccessRecord;
  readonly logger: Logger;
  /** Those of these rows that may be in this room. */
  readonly ownAmong: (ids: string[]) => Promise<string[]>;
  readonly broadcast: (patch: Patch) => void;
}

/** One list as one audience sees it. However many watch, each change is computed once, and only differences go out. */
export class Room {
  readonly watchers = new Set<Watcher>();
  /** As text, which takes much less memory than objects and shows at once whether a row has changed. */
  private readonly rows = new Map<string, { json: string; patientId?: string }>();
  private readonly lock = new KeyedLock();
  private outdated: Set<string> | 'all' = 'all';
  private readonly outdatedBanners = new Set<string>();
  private sequence = 0;
  private stale = false;
  private refreshIsQueued = false;
  private retry: NodeJS.Timeout | undefined;

  constructor(private readonly parts: RoomParts) {}

  get healthServiceId(): string {
    return this.parts.reads.healthServiceId;
  }

  /** `admit` runs between patches, so the watcher's first patch is the one that follows its snapshot. */
  enter(watcher: Watcher, admit: (snapshot: Snapshot) => void): Promise<void> {
    this.watchers.add(watcher);
    return this.lock.run('', async () => {
      await this.refresh();
      const rows = [...this.rows.values()].map(({ json }) => JSON.parse(json) as LiveRow);
      await this.noteAccess([watcher], rows, 'opened');
      if (this.watchers.has(watcher)) admit({ sequence: this.sequence, rows, stale: this.stale });
    });
  }

  /** Takes in what the projector announced. Undefined means that anything may have changed. */
  notice(changes: readonly Change[] | undefined): void {
    if (!changes) this.outdated = 'all';
    for (const change of changes ?? []) {
      const isHeard = change.healthServiceId === this.healthServiceId || this.parts.source.hearsEveryService;
      const reach = isHeard ? this.parts.source.changedBy[change.streamKind] : undefined;
      if (!reach) continue;
      const ids = reach === 'all' ? undefined : change[reach === 'banners' ? 'patientIds' : reach];
      const outdated = reach === 'banners' ? this.outdatedBanners : this.outdated;
      if (!ids) this.outdated = 'all';
      else if (outdated !== 'all') for (const id of ids) outdated.add(id);
    }
    // At once, because a refresh that is under way may be waiting for a silent Postgres.
    if (this.sequence > 0 && this.parts.progress.isStale(this.parts.reads.used)) this.send([], [], true);
    const isAffected = this.outdated === 'all' || this.outdated.size + this.outdatedBanners.size > 0;
    if (isAffected || changes?.length === 0) this.queueRefresh();
  }

  /** Recomputes every row, and resolves when that is over. */
  async renew(rest: () => Promise<void>): Promise<void> {
    await this.parts.source.renew?.(this.parts.reads, rest);
    this.notice(undefined);
    await this.lock.run('', () => Promise.resolve());
  }

  close(): void {
    this.watchers.clear();
    clearTimeout(this.retry);
  }

  private queueRefresh(): void {
    if (this.refreshIsQueued || this.watchers.size === 0) return;
    this.refreshIsQueued = true;
    void this.lock.run('', async () => {
      this.refreshIsQueued = false;
      await this.refresh().catch((error: unknown) => {
        this.parts.logger.error('A live list could not be refreshed', error, { list: this.parts.list.name });
      });
    });
  }

  private async refresh(): Promise<void> {
    const { outdated } = this;
    this.outdated = new Set();
    if (outdated !== 'all' && this.outdatedBanners.size > 0) {
      for (const [id, { patientId = '' }] of this.rows) if (this.outdatedBanners.has(patientId)) outdated.add(id);
    }
    this.outdatedBanners.clear();
    try {
      await this.recompute(outdated === 'all' ? undefined : await this.concerning([...outdated]));
    } catch (error) {
      this.outdated = 'all';
      this.send([], [], true);
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.queueRefresh(), RETRY_MS).unref();
      throw error;
    }
  }

  private async concerning(ids: string[]): Promise<string[]> {
    const others = ids.filter((id) => !this.rows.has(id));
    return others.length === 0
      ? ids
      : [...ids.filter((id) => this.rows.has(id)), ...(await this.parts.ownAmong(others))];
  }

  private async recompute(ids: string[] | undefined): Promise<void> {
    const { list, source, reads, userId, clock, progress } = this.parts;
    // Rows that were read while it was stale do not become current when that ends.
    const wasStale = progress.isStale(reads.used);
    const loaded = ids?.length === 0 ? [] : await source.rows(list, { reads, userId, now: clock.now() }, ids);
    const [schema, yieldIfDue] = [compiled(list.row), yielder()];
    const fresh = [];
    for (const raw of loaded) {
      const row = schema.parse(raw);
      fresh.push({ row, json: JSON.stringify(row) });
      await yieldIfDue();
    }

    const present = new Set(fresh.map(({ row }) => row.id));
    const removed = (ids ?? [...this.rows.keys()]).filter((id) => this.rows.has(id) && !present.has(id));
    const changed = fresh.filter(({ row, json }) => this.rows.get(row.id)?.json !== json);
    const arrivals = changed.map(({ row }) => row).filter(({ id }) => !this.rows.has(id));
    // On the first load nobody has been admitted, and each watcher is noted as they are.
    if (this.sequence > 0) await this.noteAccess([...this.watchers], arrivals, 'arrived');

    for (const id of removed) this.rows.delete(id);
    const followsBanners = Object.values(source.changedBy).includes('banners');
    for (const { row, json } of changed) {
      this.rows.set(row.id, { json, patientId: followsBanners ? withBanner.parse(row).patient?.id : undefined });
    }
    this.send(
      changed.map(({ row }) => row),
      removed,
      wasStale || progress.isStale(reads.used),
    );
  }

  private send(changed: LiveRow[], removed: string[], stale: boolean): void {
    if (this.sequence > 0 && changed.length + removed.length === 0 && stale === this.stale) return;
    this.stale = stale;
    this.parts.broadcast({ list: this.parts.list.name, sequence: ++this.sequence, changed, removed, stale });
  }

  private async noteAccess(watchers: Watcher[], rows: LiveRow[], how: 'opened' | 'arrived'): Promise<void> {
    const { list, accessRecord } = this.parts;
    const entry = accessEntryOfList(list, rows, how);
    const userIds = watchers.map(({ userId }) => userId);
    if (entry) await accessRecord.note(this.healthServiceId, userIds, entry);
  }
}
