import { Injectable } from '@nestjs/common';
import { v5 as uuidFrom } from 'uuid';
import { TOKEN_SCOPES, type issueApiToken } from '#identity/contract';
import { notFound, unique, type Context, type InputOf, type Person } from '#kernel';
import type { Session } from '#platform/http';
import { IdentityStore, MINUTES_A_DAY, randomSecret } from './tables.js';

export const API_TOKEN_PREFIX = 'wl_';

const asPerson = ({ id, name }: Person): Person => ({ id, name: `${name} (API token)` });

/** Tokens for scripts and feeds. One belongs to the health service, so a feed outlives its issuer's account. */
@Injectable()
export class ApiTokens {
  constructor(private readonly store: IdentityStore) {}

  /** A retry arrives at the same token, so a lost answer leaves none that nobody holds. */
  async issue(
    { name, scopes, days }: InputOf<typeof issueApiToken>,
    by: Pick<Context, 'healthServiceId' | 'actor' | 'request'>,
  ) {
    const secret = by.request ? this.store.digest('API token', by.request.key, by.request.digest) : randomSecret();
    const token = API_TOKEN_PREFIX + secret;
    const id = uuidFrom(this.store.digest(token), by.healthServiceId);
    await this.store.db
      .insertInto('apiTokens')
      .values({
        id,
        name,
        scopes: unique(scopes),
        healthServiceId: by.healthServiceId,
        issuedBy: by.actor.name,
        digest: this.store.digest(token),
        issuedAt: this.store.now,
        expiresAt: this.store.inMinutes(days * MINUTES_A_DAY),
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return { id, token };
  }

  list(healthServiceId: string) {
    return this.unrevoked.where('healthServiceId', '=', healthServiceId).orderBy('issuedAt').execute();
  }

  /** Revoked ones too, under the names that they act by. */
  async everIssued(healthServiceId: string): Promise<Person[]> {
    const tokens = this.store.db.selectFrom('apiTokens').where('healthServiceId', '=', healthServiceId);
    return (await tokens.select(['id', 'name']).execute()).map(asPerson);
  }

  async revoke(healthServiceId: string, id: string): Promise<void> {
    const { numUpdatedRows } = await this.store.db
      .updateTable('apiTokens')
      .set((row) => ({ revokedAt: row.fn.coalesce('revokedAt', row.val(this.store.now)) }))
      .where((row) => row.and({ id, healthServiceId }))
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw notFound('API token');
  }

  async resume(token: string): Promise<Session | undefined> {
    const current = this.unrevoked.where('expiresAt', '>', this.store.now);
    const row = await current.where('digest', '=', this.store.digest(token)).executeTakeFirst();
    if (!row) return undefined;
    const { id, scopes, healthServiceId, expiresAt } = row;
    const privileges = scopes.flatMap((scope) => TOKEN_SCOPES[scope].privileges);
    return { id, kind: 'api', healthServiceId, expiresAt, actor: { ...asPerson(row), privileges } };
  }

  private get unrevoked() {
    return this.store.db.selectFrom('apiTokens').selectAll().where('revokedAt', 'is', null);
  }
}
