import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Refusal } from '#kernel';
import { Config } from '#platform/config';
import type { Visitor } from '#platform/http';
import { IdentityStore } from './tables.js';

const WINDOW_MINUTES = 10;
/** Starting a sign-on or announcing a device is part of every login, and costs little. */
const STARTS_PER_FAILURE = 20;

export const tooManyRequests = () =>
  new Refusal('TOO_MANY_REQUESTS', `There have been too many tries. Wait ${WINDOW_MINUTES} minutes.`, 429);

/** Counts in Postgres, so that a limit holds across processes, restarts and requests that arrive together. */
@Injectable()
export class Limits {
  constructor(
    private readonly store: IdentityStore,
    private readonly config: Config,
  ) {}

  /** Adds one and returns the count. Without `minutes` it stands until it is cleared. */
  async add(key: string[], minutes?: number): Promise<number> {
    const { db, now } = this.store;
    await db.deleteFrom('tallies').where('expiresAt', '<=', now).execute();
    const { count } = await db
      .insertInto('tallies')
      .values({ key: this.store.digest(...key), count: 1, expiresAt: minutes ? this.store.inMinutes(minutes) : null })
      .onConflict((conflict) => conflict.column('key').doUpdateSet({ count: sql`tallies.count + 1` }))
      .returning('count')
      .executeTakeFirstOrThrow();
    return count;
  }

  async count(key: string[]): Promise<number> {
    const tallies = this.store.db.selectFrom('tallies').selectAll();
    const row = await tallies.where('key', '=', this.store.digest(...key)).executeTakeFirst();
    return !row || (row.expiresAt && row.expiresAt <= this.store.now) ? 0 : row.count;
  }

  async clear(key: string[]): Promise<void> {
    await this.store.db
      .deleteFrom('tallies')
      .where('key', '=', this.store.digest(...key))
      .execute();
  }

  async allows(key: string[], most: number): Promise<boolean> {
    return (await this.add(key, WINDOW_MINUTES)) <= most;
  }

  /** For what anyone may ask for without a password. */
  async admit({ address }: Visitor, kind: 'mail' | 'start'): Promise<void> {
    const most = this.config.settings.WARDLIGHT_FAILURES_PER_ADDRESS * (kind === 'start' ? STARTS_PER_FAILURE : 1);
    if (!(await this.allows([kind, address], most))) throw tooManyRequests();
  }

  /** Only what is refused counts against a network address, so a whole hospital behind one can sign in at once. */
  async countingFailures<Result>({ address }: Visitor, work: () => Promise<Result>): Promise<Result> {
    const key = ['failures', address];
    if ((await this.count(key)) >= this.config.settings.WARDLIGHT_FAILURES_PER_ADDRESS) throw tooManyRequests();
    try {
      return await work();
    } catch (error) {
      if (error instanceof Refusal && error.status < 500) await this.add(key, WINDOW_MINUTES);
      throw error;
    }
  }
}
