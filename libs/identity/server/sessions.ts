import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { JwtService } from '@nestjs/jwt';
import { sql, type Selectable } from 'kysely';
import type { Grant, refreshSession } from '#identity/contract';
import type { Account } from '#identity/domain';
import { notSignedIn, type InputOf, type Instant, type Privilege } from '#kernel';
import { Database, Signals, plannedOnce } from '#platform/database';
import { Keyring } from '#platform/vault';
import { Accounts, type KnownAccount } from './accounts.js';
import { Devices } from './devices.js';
import { CODE_MINUTES } from './account-mail.js';
import { IdentityStore, MINUTES_A_DAY, randomSecret, type IdentityTables } from './tables.js';

export const TOKEN = { algorithm: 'HS256', issuer: 'wardlight' } as const;
/** Outlasts a long shift. */
const STAFF_MINUTES = 13 * 60;
const MOBILE_MINUTES = 30 * MINUTES_A_DAY;
const MOBILE_TOKEN_MINUTES = 15;

type Row = Selectable<IdentityTables['sessions']>;
type Match = Partial<Pick<Row, 'id' | 'subjectId' | 'deviceId' | 'kind'>>;

interface StartOptions {
  readonly kind?: 'staff' | 'secondFactor';
  readonly deviceId?: string | null;
  readonly browser?: string;
}

export const flagsOf = (privileges: readonly Privilege[]) =>
  Object.fromEntries(privileges.map((privilege) => [privilege, true]));

/** A session is a row, which says what it may do. Its signed token and its state value only point to it. */
@Injectable()
export class Sessions {
  constructor(
    private readonly store: IdentityStore,
    private readonly database: Database,
    private readonly signals: Signals,
    private readonly keyring: Keyring,
    private readonly jwt: JwtService,
    private readonly accounts: Accounts,
    private readonly devices: Devices,
  ) {}

  async start(account: KnownAccount, options: StartOptions = {}): Promise<Grant & { id: string }> {
    const { kind = 'staff', deviceId = null, browser = '' } = options;
    if (kind === 'staff' && deviceId) await this.devices.register(deviceId, account.id);
    const minutes = kind === 'secondFactor' ? CODE_MINUTES : deviceId ? MOBILE_MINUTES : STAFF_MINUTES;
    const state = randomSecret();
    const { id: subjectId, healthServiceId } = account;
    const row = await this.insert({ kind, subjectId, healthServiceId, deviceId, browser }, state, minutes);
    return { id: row.id, ...this.grant(row, account, state) };
  }

  /** The token for `X-Patient-Authorization`. Whoever calls this has made sure who the patient is. */
  async startForPatient(healthServiceId: string, patientId: string, minutes: number): Promise<string> {
    const values = { kind: 'patient', subjectId: patientId, healthServiceId, deviceId: null, browser: '' } as const;
    return this.sign(await this.insert(values, '', minutes), 'patient');
  }

  /** A refresh token that comes a second time has been copied, so the session ends for both holders. */
  async refresh({ refreshToken, state, deviceID }: InputOf<typeof refreshSession>): Promise<Grant> {
    const sessions = await this.open({ deviceId: deviceID, kind: 'staff' });
    const row = sessions.find((each) => this.hasState(each, state));
    const refreshes = Number(/^\d{1,9}/.exec(refreshToken)?.[0]);
    if (!row || refreshToken !== this.refreshTokenOf({ id: row.id, refreshes })) throw notSignedIn();
    const rotated = await this.store.db
      .updateTable('sessions')
      .set({ refreshes: refreshes + 1 })
      .where((match) => match.and({ id: row.id, refreshes }))
      .returningAll()
      .executeTakeFirst();
    const account = await this.accounts.active(row.healthServiceId, row.subjectId);
    if (rotated && account) return this.grant(rotated, account, state);
    await this.end({ id: row.id });
    throw notSignedIn();
  }

  open(match: Match): Promise<Row[]> {
    return this.openQuery(match, this.store.now).execute();
  }

  /** An open session, with the account as it is now. Every request asks, so it is one statement. */
  async withAccount(id: string, healthServiceId: string, accountId: string) {
    return (await this.database.run(this.withAccountQuery, id, healthServiceId, accountId, this.store.now)).at(0);
  }

  private readonly withAccountQuery = (id: string, healthServiceId: string, accountId: string, now: Instant) => {
    const account = sql<Account | null>`${this.accounts.stateQuery(healthServiceId, accountId)}`;
    return this.openQuery({ id }, now).select(account.as('account')).modifyEnd(plannedOnce);
  };

  private openQuery(match: Match, now: Instant) {
    return this.store.db
      .selectFrom('sessions')
      .selectAll()
      .where((row) => row.and(match))
      .where('endedAt', 'is', null)
      .where('expiresAt', '>', now);
  }

  hasState({ id, stateDigest }: Row, state: string): boolean {
    return stateDigest === this.store.digest(id, state);
  }

  /** Ends those that match, open sockets included. */
  async end(match: Match, exceptId?: string): Promise<void> {
    let ending = this.store.db.updateTable('sessions').set({ endedAt: this.store.now }).where('endedAt', 'is', null);
    if (exceptId) ending = ending.where('id', '!=', exceptId);
    const ended = await ending
      .where((row) => row.and(match))
      .returning('id')
      .execute();
    for (const { id } of ended) await this.signals.send('sessions', id);
  }

  async setLocked(id: string, isLocked: boolean): Promise<void> {
    const [from, kind] = isLocked ? (['staff', 'locked'] as const) : (['locked', 'staff'] as const);
    await this.store.db.updateTable('sessions').set({ kind }).where('id', '=', id).where('kind', '=', from).execute();
    await this.signals.send('sessions', id);
  }

  private insert(
    values: Pick<Row, 'kind' | 'subjectId' | 'healthServiceId' | 'deviceId' | 'browser'>,
    state: string,
    minutes: number,
  ) {
    const id = randomUUID();
    const times = { startedAt: this.store.now, expiresAt: this.store.inMinutes(minutes) };
    return this.store.db
      .insertInto('sessions')
      .values({ ...values, ...times, id, stateDigest: this.store.digest(id, state) })
      .returningAll()
      .executeTakeFirstOrThrow();
  }

  private grant(row: Row, { email, privileges }: KnownAccount, state: string): Grant {
    // The flags are for clients to read. The server looks at the account itself.
    const claims = { email, pathwayBuilder: false, ...(row.kind === 'staff' && flagsOf(privileges)) };
    if (!row.deviceId) return { token: this.sign(row, 'staff', claims), state };
    const token = this.sign({ ...row, expiresAt: this.store.inMinutes(MOBILE_TOKEN_MINUTES) }, 'mobile', claims);
    return { token, accessToken: token, refreshToken: this.refreshTokenOf(row), deviceID: row.deviceId, state };
  }

  /** Worked out from the session and its count of refreshes, so none is stored. */
  private refreshTokenOf({ id, refreshes }: Pick<Row, 'id' | 'refreshes'>): string {
    return `${refreshes}.${this.store.digest('refresh', id, String(refreshes))}`;
  }

  private sign({ id, subjectId, healthServiceId, expiresAt }: Row, audience: string, claims = {}): string {
    const [iat, exp] = [this.store.now, expiresAt].map((instant) => Math.ceil(Date.parse(instant) / 1000));
    const options = { ...TOKEN, audience, secret: this.keyring.keys.tokens, subject: subjectId, jwtid: id };
    return this.jwt.sign({ ...claims, healthServiceID: healthServiceId, iat, exp }, options);
  }
}
