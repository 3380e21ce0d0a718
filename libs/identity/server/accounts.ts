import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Updateable } from 'kysely';
import type { AccountEvent } from '#identity/contract';
import { accountStream, createAccount, isActive, normalEmail, type Account, type NewAccount } from '#identity/domain';
import { Refusal, isPrintable, notFound, type Actor, type Context } from '#kernel';
import { withoutLog } from '#platform/event-log';
import { ReadModels } from '#platform/projector';
import { Streams, type Outcome } from '#platform/streams';
import { accountRecords } from '#projections/identity';
import { IdentityStore, type IdentityTables } from './tables.js';

export interface KnownAccount extends Account {
  readonly id: string;
  readonly healthServiceId: string;
}

const UNIQUE_VIOLATION = '23505';

export const emailTaken = () => {
  const message = 'That e-mail address already has an account';
  return new Refusal('EMAIL_TAKEN', `${message}. Use another.`, 409, [{ field: 'email', message }]);
};

@Injectable()
export class Accounts {
  constructor(
    private readonly store: IdentityStore,
    private readonly streams: Streams,
    private readonly readModels: ReadModels,
  ) {}

  /** The address is claimed first and gives the id, so a retry or a race ends with one account. */
  async create(account: NewAccount, context: Context, { mustBeNew = false } = {}): Promise<Outcome<Account>> {
    const email = normalEmail(account.email);
    const claim = await this.store.db
      .insertInto('credentials')
      .values({ accountId: randomUUID(), healthServiceId: context.healthServiceId, email })
      .onConflict((conflict) => conflict.column('email').doUpdateSet({ email }))
      .returningAll()
      .executeTakeFirstOrThrow();
    if (claim.healthServiceId !== context.healthServiceId) throw emailTaken();
    return this.streams.upsert(accountStream, { id: claim.accountId, patientId: null }, context, (existing) => {
      if (existing && mustBeNew) throw emailTaken();
      return existing ? [] : createAccount(account);
    });
  }

  async active(healthServiceId: string, id: string): Promise<KnownAccount | undefined> {
    const row = await this.stateQuery(healthServiceId, id).executeTakeFirst();
    return row && isActive(row.state) ? { ...row.state, id, healthServiceId } : undefined;
  }

  stateQuery(healthServiceId: string, id: string) {
    return this.readModels.of(healthServiceId).from(accountRecords).select('state').where('id', '=', id);
  }

  async allActive(healthServiceId: string): Promise<KnownAccount[]> {
    const rows = await this.readModels.of(healthServiceId).from(accountRecords).select(['id', 'state']).execute();
    return rows.flatMap(({ id, state }) => (isActive(state) ? [{ ...state, id, healthServiceId }] : []));
  }

  /** From the log, so a way in never depends on the read models being current; and from them while the log is down. */
  async read(healthServiceId: string, id: string): Promise<KnownAccount & { version: number }> {
    const { state, version } = await this.streams
      .read(accountStream, id, { healthServiceId })
      .catch(withoutLog(() => this.projected(healthServiceId, id)));
    return { ...state, id, healthServiceId, version };
  }

  private async projected(healthServiceId: string, id: string) {
    const row = await this.stateQuery(healthServiceId, id).select('version').executeTakeFirst();
    if (!row) throw notFound('account');
    return row;
  }

  /** Whatever its status. */
  async find(by: { email: string } | { id: string }): Promise<KnownAccount | undefined> {
    if ('email' in by && !isPrintable(by.email)) return undefined;
    const all = this.store.db.selectFrom('credentials').select(['accountId', 'healthServiceId']);
    const one = 'id' in by ? all.where('accountId', '=', by.id) : all.where('email', '=', normalEmail(by.email));
    const claim = await one.executeTakeFirst();
    if (!claim) return undefined;
    // A claim whose account was never recorded.
    return this.read(claim.healthServiceId, claim.accountId).catch((error: unknown) => {
      if (error instanceof Refusal && error.status === 404) return undefined;
      throw error;
    });
  }

  async credentialsOf(id: string) {
    const row = await this.store.db
      .selectFrom('credentials')
      .selectAll()
      .where('accountId', '=', id)
      .executeTakeFirst();
    if (!row) throw notFound('account');
    return row;
  }

  /** Refuses an address that another account has. */
  async claimEmail(id: string, email: string): Promise<void> {
    await this.setCredentials(id, { email }).catch((error: unknown) => {
      throw (error as { code?: string }).code === UNIQUE_VIOLATION ? emailTaken() : error;
    });
  }

  async setCredentials(id: string, changes: Updateable<IdentityTables['credentials']>): Promise<void> {
    await this.store.db.updateTable('credentials').set(changes).where('accountId', '=', id).execute();
  }

  /** Records what happened to an account outside any session. */
  record(account: KnownAccount, decide: (account: Account) => AccountEvent[], actor: Actor = account) {
    const { healthServiceId } = account;
    const context = { healthServiceId, actor, now: this.store.now, correlationId: randomUUID() };
    return this.streams.execute(accountStream, account.id, context, decide);
  }
}
