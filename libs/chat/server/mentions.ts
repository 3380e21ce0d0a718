import { Injectable } from '@nestjs/common';
import { audienceOf, mayEnter } from '#chat/domain';
import { isActive } from '#identity/domain';
import { Accounts, type KnownAccount } from '#identity/server';
import { unique, type Context } from '#kernel';

@Injectable()
export class Mentions {
  constructor(private readonly accounts: Accounts) {}

  /** Those of these accounts who can read the channel. Nobody else is named or told. */
  async among(
    ids: readonly string[],
    channel: string,
    { healthServiceId }: Pick<Context, 'healthServiceId'>,
  ): Promise<KnownAccount[]> {
    const found = await Promise.all(unique(ids).map((id) => this.accounts.find({ id })));
    return found.filter(
      (account): account is KnownAccount =>
        account !== undefined &&
        isActive(account) &&
        (account.healthServiceId === healthServiceId || audienceOf(channel) === 'community') &&
        mayEnter(channel, account),
    );
  }
}
