import { chatFeeds } from '#chat/contract';
import { Dice, SANDBOX } from '#demo/domain';
import { ipuQueue } from '#ipu/contract';
import { pause } from '#platform/time';
import { wardLists } from '#stewardship/contract';
import type { Ground } from './ground.js';
import { HANG_MS, Ledger } from './ledger.js';
import { Watcher } from './watcher.js';

const LISTS = [ipuQueue, wardLists.antimicrobial.main.live, chatFeeds.service];
/** Only a guard against a hang. */
const PATIENCE_MS = 90_000;

/** One run of a drill: its ledger, its watchers, and its seeded moments. */
export class Run {
  readonly ledger = new Ledger();
  readonly watchers: Watcher[] = [];
  readonly dice: Dice;
  private readonly looking = setInterval(() => this.lookForSilentStaleness(), 1000);
  /** The first e-mail that is this run's. */
  readonly firstMail: number;

  constructor(
    readonly ground: Ground,
    readonly seed: number,
    /** In the short form each fault is brief, and nothing waits for one of the server's time limits. */
    readonly isShort: boolean,
  ) {
    this.dice = new Dice(seed);
    this.firstMail = ground.mail.taken.length;
    this.addWatchers(2);
  }

  addWatchers(ofEachList: number): void {
    const { toSockets, approver } = this.ground;
    // Half name their health service, as a browser does. The proxy spreads the others over both api processes.
    for (const list of LISTS)
      for (let count = 0; count < ofEachList; count++)
        this.watchers.push(
          new Watcher(toSockets.url, approver.headers, list, count % 2 ? { service: SANDBOX.id } : {}),
        );
  }

  /** Waits for a seeded moment. */
  moment(fromMs = 300, toMs = 2500): Promise<void> {
    return pause(this.dice.between(fromMs, toMs) / (this.isShort ? 3 : 1));
  }

  /** Notes a fault unless `isSo` comes true. Says whether it did. */
  async expect(what: string, isSo: () => unknown, withinMs = PATIENCE_MS): Promise<boolean> {
    for (const endMs = performance.now() + withinMs; performance.now() < endMs; await pause(100)) {
      const [outcome] = await Promise.allSettled([Promise.resolve().then(isSo)]);
      if (outcome.status === 'fulfilled' && outcome.value) return true;
    }
    this.ledger.faults.add(`Waited in vain until ${what}.`);
    return false;
  }

  expectNotLive(watchers = this.watchers): Promise<boolean> {
    return this.expect('lists stop saying "Live"', () => !watchers.some((each) => each.looksLive), HANG_MS);
  }

  expectNotSaved(): Promise<boolean> {
    const { failedTries } = this.ledger;
    const before = failedTries.command;
    return this.expect('a command is told that it was not saved', () => failedTries.command > before, HANG_MS);
  }

  /** A fault should meet a deployment that is at work, and not one that is still getting over the last. */
  expectResumed(): Promise<boolean> {
    const before = this.ledger.acknowledged.size;
    const isBack = () => this.ledger.acknowledged.size > before && this.watchers.every((each) => each.looksLive);
    return this.expect('commands and lists resume', isBack);
  }

  close(): void {
    clearInterval(this.looking);
    for (const watcher of this.watchers) watcher.close();
  }

  private lookForSilentStaleness(): void {
    const [dueId] = [...this.ledger.ipus].findLast(([, atMs]) => atMs < performance.now() - HANG_MS) ?? [];
    for (const { list, looksLive, snapshot } of this.watchers) {
      if (list === ipuQueue && looksLive && dueId && !snapshot.rows.some(({ id }) => id === dueId))
        this.ledger.faults.add('A list said "Live" while it lacked a request that was long acknowledged.');
    }
  }
}
