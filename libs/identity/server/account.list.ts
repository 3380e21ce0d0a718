import { allAccounts, type AccountRow } from '#identity/contract';
import { statusOf } from '#identity/domain';
import { flatRecord } from '#kernel';
import { Serves, type ListScope, type LiveSource } from '#platform/live';
import { anyOf } from '#platform/projector';
import { accountRecords } from '#projections/identity';
import { AccountMail } from './account-mail.js';

@Serves([allAccounts])
export class AccountList implements LiveSource<AccountRow> {
  readonly changedBy = { account: 'streamIds' } as const;

  constructor(private readonly mail: AccountMail) {}

  async rows(_: unknown, { reads }: ListScope, ids?: string[]): Promise<AccountRow[]> {
    const all = reads.from(accountRecords).select(['id', 'version', 'state']);
    const rows = await (ids ? all.where('id', '=', anyOf(ids)) : all).execute();
    const fates = await this.mail.fatesOf(rows.map(({ id }) => id));
    return rows.map((row) => ({
      ...flatRecord(row),
      status: statusOf(row.state),
      lastLetter: fates.get(row.id) ?? null,
    }));
  }
}
