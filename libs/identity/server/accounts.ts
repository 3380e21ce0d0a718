import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { accountStream, createAccount, normalEmail, type Account, type NewAccount } from '#identity/domain';
import { Refusal, type Context } from '#kernel';
import { Database } from '#platform/database';
import { ReadModels } from '#platform/projector';
import { Streams, type Outcome } from '#platform/streams';
import { accountRecords } from '#projections/identity';
import type { IdentityTables } from './tables.js';

export interface ActiveAccount extends Account {
  readonly id: string;
  readonly healthServiceId: string;
}

@Injectable()
export class Accounts {
  constructor(
    private readonly database: Database,
    private readonly streams: Streams,
    private readonly readModels: ReadModels,
  ) {}

  /** The address is claimed first and gives the id, so a retry or a race ends with one account. */
  async create(account: NewAccount, context: Context): Promise<Outcome<Account>> {
    const email = normalEmail(account.email);
    const claim = await this.db
      .insertInto('credentials')
      .values({ accountId: randomUUID(), healthServiceId: context.healthServiceId, email })
      .onConflict((conflict) => conflict.column('email').doUpdateSet({ email }))
      .returningAll()
      .executeTakeFirstOrThrow();
    if (claim.healthServiceId !== context.healthServiceId) {
      throw new Refusal('EMAIL_TAKEN', 'That e-mail address already has an account. Use another.', 409);
    }
    return this.streams.create(accountStream, { id: claim.accountId }, context, () => createAccount(account));
  }

  async active(healthServiceId: string, id: string): Promise<ActiveAccount | undefined> {
    const reads = this.readModels.of(healthServiceId);
    const row = await reads.from(accountRecords).select('state').where('id', '=', id).executeTakeFirst();
    return row?.state.active ? { ...row.state, id, healthServiceId } : undefined;
  }

  async allActive(healthServiceId: string): Promise<ActiveAccount[]> {
    const rows = await this.readModels.of(healthServiceId).from(accountRecords).select(['id', 'state']).execute();
    return rows.flatMap(({ id, state }) => (state.active ? [{ ...state, id, healthServiceId }] : []));
  }

  async activeByEmail(email: string): Promise<ActiveAccount | undefined> {
    const claim = await this.db
      .selectFrom('credentials')
      .selectAll()
      .where('email', '=', normalEmail(email))
      .executeTakeFirst();
    return claim && this.active(claim.healthServiceId, claim.accountId);
  }

  private get db() {
    return this.database.tables<IdentityTables>();
  }
}
