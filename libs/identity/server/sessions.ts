import { randomBytes, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { JwtService } from '@nestjs/jwt';
import { z } from 'zod';
import type { StaffCredentials } from '#identity/contract';
import { instantAt } from '#kernel';
import { Database, Signals } from '#platform/database';
import type { Session } from '#platform/http';
import { Clock } from '#platform/time';
import { Keyring } from '#platform/vault';
import { Accounts, type ActiveAccount } from './accounts.js';
import type { IdentityTables } from './tables.js';

export const STAFF_TOKEN = { algorithm: 'HS256', issuer: 'wardlight', audience: 'staff' } as const;
/** Outlasts a long shift. */
const SESSION_HOURS = 13;

const claims = z.object({ sub: z.uuid(), jti: z.uuid(), healthServiceID: z.uuid() });

/** A staff session is a signed token and a state value. Neither opens anything without the other. */
@Injectable()
export class Sessions {
  constructor(
    private readonly database: Database,
    private readonly signals: Signals,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
    private readonly jwt: JwtService,
    private readonly accounts: Accounts,
  ) {}

  async start(account: ActiveAccount): Promise<StaffCredentials> {
    const id = randomUUID();
    const state = randomBytes(24).toString('base64url');
    const startedAt = this.clock.now();
    const expiresAt = instantAt(Date.parse(startedAt) + SESSION_HOURS * 3_600_000);
    await this.db
      .insertInto('sessions')
      .values({ id, accountId: account.id, stateDigest: this.keyring.digest(id, state), startedAt, expiresAt })
      .execute();

    // The flags are for clients to read. The server looks at the account itself.
    const flags = Object.fromEntries(account.privileges.map((privilege) => [privilege, true]));
    const payload = {
      pathwayBuilder: false,
      ...flags,
      healthServiceID: account.healthServiceId,
      email: account.email,
      iat: Math.floor(Date.parse(startedAt) / 1000),
    };
    const token = this.jwt.sign(payload, {
      ...STAFF_TOKEN,
      secret: this.keyring.keys.tokens,
      subject: account.id,
      jwtid: id,
      expiresIn: SESSION_HOURS * 3600,
    });
    return { token, state };
  }

  /** The session behind a token whose signature has been checked, if it is still open and its account active. */
  async resume(payload: unknown, state: string): Promise<Session | undefined> {
    const token = claims.safeParse(payload).data;
    if (!token) return undefined;
    const [session, account] = await Promise.all([
      this.db
        .selectFrom('sessions')
        .select(['id', 'expiresAt'])
        .where('id', '=', token.jti)
        .where('stateDigest', '=', this.keyring.digest(token.jti, state))
        .where('expiresAt', '>', this.clock.now())
        .where('endedAt', 'is', null)
        .executeTakeFirst(),
      this.accounts.active(token.healthServiceID, token.sub),
    ]);
    if (!session || !account) return undefined;
    const { id, name, privileges, healthServiceId } = account;
    return { ...session, healthServiceId, actor: { id, name, privileges } };
  }

  async end(id: string): Promise<void> {
    await this.db.updateTable('sessions').set({ endedAt: this.clock.now() }).where('id', '=', id).execute();
    await this.signals.send('sessions', id);
  }

  private get db() {
    return this.database.tables<IdentityTables>();
  }
}
