import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { IdentityStore } from './tables.js';

const TRIES = 5;

/** A login's code belongs to that one login, whose session id it carries. */
export type Purpose = 'verify' | 'reset' | 'renew' | `login ${string}`;

/** After "over" no try can succeed. */
export type Verdict = 'right' | 'wrong' | 'over';

/** Codes and links: hashed, expiring, limited in tries and used once. A new one replaces the last for its purpose. */
@Injectable()
export class OneTimeCodes {
  constructor(private readonly store: IdentityStore) {}

  /** With a null code, it only counts the tries at an authenticator's code. */
  async keep(accountId: string, purpose: Purpose, code: string | null, minutes: number): Promise<void> {
    const { db, now } = this.store;
    await db.deleteFrom('oneTimeCodes').where('expiresAt', '<=', now).execute();
    const digest = code && this.store.digest(accountId, purpose, code);
    const fresh = { digest, tries: 0, expiresAt: this.store.inMinutes(minutes) };
    await db
      .insertInto('oneTimeCodes')
      .values({ accountId, purpose, ...fresh })
      .onConflict((conflict) => conflict.columns(['accountId', 'purpose']).doUpdateSet(fresh))
      .execute();
  }

  /** `orElse` may accept another proof. It is told whether a code was sent. */
  async redeem(
    accountId: string,
    purpose: Purpose,
    code: string,
    orElse?: (wasSent: boolean) => Promise<boolean>,
  ): Promise<Verdict> {
    const { db, now } = this.store;
    const row = await db
      .updateTable('oneTimeCodes')
      .set({ tries: sql`tries + 1` })
      .where((row) => row.and({ accountId, purpose }))
      .where('tries', '<', TRIES)
      .where('expiresAt', '>', now)
      .returning(['digest', 'tries'])
      .executeTakeFirst();
    if (!row) return 'over';
    const isRight = row.digest === this.store.digest(accountId, purpose, code) || (await orElse?.(row.digest !== null));
    if (!isRight) return row.tries < TRIES ? 'wrong' : 'over';
    const used = await db
      .deleteFrom('oneTimeCodes')
      .where((row) => row.and({ accountId, purpose }))
      .executeTakeFirst();
    return used.numDeletedRows > 0 ? 'right' : 'over';
  }

  async cancelAll(accountId: string): Promise<void> {
    await this.store.db.deleteFrom('oneTimeCodes').where('accountId', '=', accountId).execute();
  }
}
