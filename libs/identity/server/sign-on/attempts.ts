import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Selectable } from 'kysely';
import { IdentityStore, randomSecret, type Asserted, type IdentityTables } from '../tables.js';

const ATTEMPT_MINUTES = 10;

export type Attempt = Selectable<IdentityTables['signOnAttempts']>;

/** One trip to a provider and back. Only the browser that began it has its secret, and it can be finished once. */
@Injectable()
export class Attempts {
  constructor(private readonly store: IdentityStore) {}

  async begin(healthServiceId: string, deviceId: string | null) {
    const { db, now } = this.store;
    await db.deleteFrom('signOnAttempts').where('expiresAt', '<=', now).execute();
    const [secret, expiresAt] = [randomSecret(), this.store.inMinutes(ATTEMPT_MINUTES)];
    const values = { id: randomUUID(), healthServiceId, deviceId, secretDigest: this.store.digest(secret), expiresAt };
    return {
      secret,
      attempt: await db.insertInto('signOnAttempts').values(values).returningAll().executeTakeFirstOrThrow(),
    };
  }

  find(id: string): Promise<Attempt | undefined> {
    const current = this.store.db.selectFrom('signOnAttempts').selectAll().where('expiresAt', '>', this.store.now);
    return current.where('id', '=', id).executeTakeFirst();
  }

  /** Keeps the first answer. The ticket goes to the browser that brought it, which must be the one that began. */
  async answer(id: string, asserted: Asserted): Promise<string | undefined> {
    const ticket = randomSecret();
    const { numUpdatedRows } = await this.store.db
      .updateTable('signOnAttempts')
      .set({ asserted, ticketDigest: this.store.digest(ticket) })
      .where('id', '=', id)
      .where('asserted', 'is', null)
      .executeTakeFirst();
    return numUpdatedRows > 0 ? ticket : undefined;
  }

  finish(id: string, secret: string): Promise<Attempt | undefined> {
    return this.store.db
      .deleteFrom('signOnAttempts')
      .where((row) => row.and({ id, secretDigest: this.store.digest(secret) }))
      .where('expiresAt', '>', this.store.now)
      .returningAll()
      .executeTakeFirst();
  }
}
