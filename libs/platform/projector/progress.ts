import { Refusal } from '#kernel';
import type { Catalogue } from '#platform/catalogue';
import type { Database, Signals } from '#platform/database';
import { LOG_START, type EventLog } from '#platform/event-log';
import type { Logger } from '#platform/logging';
import { Wakeup, keepRunning, pause, withDeadline, type Running } from '#platform/time';
import type { Announcement, Change } from './announcement.js';
import { UNFILLED, readCheckpoints, type Checkpoint } from './checkpoints.js';

const CHECK_EVERY_MS = 1000;
const ANSWER_WITHIN_MS = 8000;
/** A projection is stale once it lacks an event that was already in the log this many checks ago. */
const CHECKS_OF_GRACE = 5;

/** `changes` is undefined when anything may have changed, and empty when only staleness has. */
type Listener = (changes: Change[] | undefined) => void;

/** What this process knows of the projector, wherever that runs: how far it is, and what it has just changed. */
export class Progress {
  private position = LOG_START;
  private announced = LOG_START;
  private stale: Set<string>;
  private readonly recentHeads: bigint[] = [];
  private readonly waiters = new Set<Wakeup>();
  private readonly listeners = new Set<Listener>();
  private readonly checking: Running;

  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly catalogue: Catalogue,
    signals: Signals,
    logger: Logger,
    private checkpoints: Map<string, Checkpoint>,
  ) {
    this.stale = new Set(catalogue.projections.map(({ name }) => name).filter((name) => this.isUnfilled(name)));
    signals.on('projected', (payload) => {
      const announcement = payload ? (JSON.parse(payload) as Announcement) : undefined;
      // Postgres may have crashed, and lost the projector's last commits.
      if (!announcement) this.position = this.announced = LOG_START;
      else if (BigInt(announcement.position) > LOG_START) this.moveTo((this.announced = BigInt(announcement.position)));
      this.tell(announcement?.changes);
    });
    this.checking = keepRunning('Checking the read models', logger, async (signal) => {
      await this.check();
      await pause(CHECK_EVERY_MS, signal);
    });
  }

  /** Waits until every working projection holds `position`. False if that takes longer than `timeoutMs`. */
  async reaches(position: bigint, timeoutMs: number): Promise<boolean> {
    const deadline = performance.now() + timeoutMs;
    const moved = new Wakeup();
    this.waiters.add(moved);
    while (this.position < position && performance.now() < deadline) await moved.wait(deadline - performance.now());
    this.waiters.delete(moved);
    return this.position >= position;
  }

  /** For work that must not act on old data: waits for everything recorded so far, or throws. */
  async catchUp(timeoutMs = 60_000): Promise<void> {
    if (await this.reaches(await this.log.head(), timeoutMs)) return;
    throw new Refusal('BEHIND', 'Wardlight is behind with recent changes. Try again in a moment.', 503);
  }

  get reached(): bigint {
    return this.position;
  }

  /** For a cache filled at `position`. False while the read models have moved on and the announcement is on its way. */
  hasAnnouncedAllSince(position: bigint): boolean {
    return this.position <= position || this.position <= this.announced;
  }

  isStale(projectionNames: Iterable<string> = this.stale): boolean {
    return [...projectionNames].some((name) => this.stale.has(name));
  }

  /** Whether a read model is new, and so far holds only what has happened since the upgrade. */
  isUnfilled(projectionName: string): boolean {
    return this.checkpoints.get(projectionName)?.version === UNFILLED;
  }

  /** Returns the way to stop listening. */
  onChange(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  close(): Promise<void> {
    return this.checking.close();
  }

  private async check(): Promise<void> {
    const names = this.catalogue.projections.map(({ name }) => name);
    // Without the log, nobody can tell what the read models lack.
    const reading = Promise.all([readCheckpoints(this.database.pool), this.log.head()]);
    const [checkpoints, head] = await withDeadline(reading, ANSWER_WITHIN_MS).catch((error: unknown) => {
      this.setStale(names);
      throw error;
    });
    this.checkpoints = checkpoints;
    const due = this.recentHeads.at(-CHECKS_OF_GRACE) ?? LOG_START;
    const working = names
      .flatMap((name) => checkpoints.get(name) ?? [])
      .filter(({ failure, version }) => failure === null && version !== UNFILLED);
    const current = working.filter(({ position }) => position >= due).map(({ name }) => name);
    this.setStale(names.filter((name) => !current.includes(name)));
    const [first, ...others] = working.map(({ position }) => position);
    if (first !== undefined) this.moveTo(others.reduce((least, other) => (other < least ? other : least), first));

    this.recentHeads.push(head);
    if (this.recentHeads.length > CHECKS_OF_GRACE) this.recentHeads.shift();
  }

  private moveTo(position: bigint): void {
    if (position <= this.position) return;
    this.position = position;
    for (const waiter of this.waiters) waiter.wake();
  }

  private setStale(names: string[]): void {
    if (names.length === this.stale.size && names.every((name) => this.stale.has(name))) return;
    this.stale = new Set(names);
    this.tell([]);
  }

  private tell(changes: Change[] | undefined): void {
    for (const listener of this.listeners) listener(changes);
  }
}
