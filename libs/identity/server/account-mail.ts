import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { LetterFate } from '#identity/contract';
import type { Instant } from '#kernel';
import { Config } from '#platform/config';
import { Messenger } from '#platform/messaging';
import { anyOf } from '#platform/projector';
import type { KnownAccount } from './accounts.js';
import { Limits, tooManyRequests } from './limits.js';
import { OneTimeCodes, type Purpose } from './one-time-codes.js';
import { IdentityStore, MINUTES_A_DAY, randomSecret } from './tables.js';

export const CODE_MINUTES = 10;
/** For one account, in ten minutes. */
const MOST_CODES = 10;
const MOST_UNASKED = 3;

const RESET = { purpose: 'reset', page: 'passwordresetfromemail' } as const;
const LINKS = {
  verify: {
    ...({ purpose: 'verify', page: 'verify', minutes: 30 } as const),
    subject: 'Verify your e-mail address for Wardlight',
    opening: 'Open this link within 30 minutes to verify your address.',
  },
  reset: {
    ...RESET,
    minutes: 30,
    subject: 'Choose a new Wardlight password',
    opening: 'Open this link within 30 minutes to choose a new password.',
  },
  invite: {
    ...RESET,
    minutes: 7 * MINUTES_A_DAY,
    subject: 'Choose a password for your Wardlight account',
    opening: 'Your administrator sent this link. Open it within 7 days to choose a password.',
  },
};
type LinkKind = keyof typeof LINKS;

/** What is sent to an account's owner. None of it holds text that a stranger could have typed. */
@Injectable()
export class AccountMail {
  constructor(
    private readonly store: IdentityStore,
    private readonly codes: OneTimeCodes,
    private readonly limits: Limits,
    private readonly messenger: Messenger,
    private readonly config: Config,
  ) {}

  async newLink(accountId: string, kind: LinkKind): Promise<string> {
    const { purpose, page, minutes } = LINKS[kind];
    const secret = randomSecret();
    await this.codes.keep(accountId, purpose, secret, minutes);
    return `${this.config.publicUrl}/${page}/${accountId}/${secret}`;
  }

  async sendLink(account: KnownAccount, kind: LinkKind): Promise<void> {
    const { subject, opening, minutes } = LINKS[kind];
    const text = `${opening}\n\n${await this.newLink(account.id, kind)}\n\nIf you did not expect this, ignore it.`;
    await this.keepTrack(account, await this.send(account, subject, text, this.store.inMinutes(minutes)));
  }

  /** Whether a stranger may have one more letter sent to this account, which keeps its inbox from being flooded. */
  mayBother({ id }: KnownAccount): Promise<boolean> {
    return this.limits.allows(['letters', id], MOST_UNASKED);
  }

  /** By text message if there is a `phone`, and otherwise by e-mail. */
  async sendCode(account: KnownAccount, purpose: Purpose, phone: string | null): Promise<void> {
    if (!(await this.limits.allows(['codes', account.id], MOST_CODES))) throw tooManyRequests();
    const code = String(randomInt(1_000_000)).padStart(6, '0');
    await this.codes.keep(account.id, purpose, code, CODE_MINUTES);
    const text = `Your Wardlight code is ${code}. It lasts ${CODE_MINUTES} minutes. Give it to nobody.`;
    const expiresAt = this.store.inMinutes(CODE_MINUTES);
    const sending = phone
      ? this.messenger.send(
          { channel: 'sms', to: phone, text },
          { healthServiceId: account.healthServiceId, expiresAt },
        )
      : this.send(account, 'Your Wardlight code', text, expiresAt);
    await this.keepTrack(account, await sending);
  }

  private async keepTrack({ id }: KnownAccount, lastLetterId: string): Promise<void> {
    await this.store.db.updateTable('credentials').set({ lastLetterId }).where('accountId', '=', id).execute();
  }

  /** What became of the last link or code that was sent to each of these accounts. */
  async fatesOf(accountIds: string[]): Promise<Map<string, LetterFate>> {
    const mail = await this.store.db
      .selectFrom('credentials')
      .select(['accountId', 'lastLetterId'])
      .where('accountId', '=', anyOf(accountIds))
      .execute();
    const ownerOf = new Map(mail.map(({ accountId, lastLetterId }) => [lastLetterId, accountId]));
    const fates = await this.messenger.fatesOf([...ownerOf.keys()].filter((id) => id !== null));
    return new Map(
      fates.map(({ id, status, failure, queuedAt: at }) => [
        ownerOf.get(id) ?? '',
        { status: status === 'inMailbox' ? 'sent' : status, failure, at },
      ]),
    );
  }

  async fateOf(accountId: string): Promise<LetterFate | null> {
    return (await this.fatesOf([accountId])).get(accountId) ?? null;
  }

  async warnOfChange(account: KnownAccount, what: string): Promise<void> {
    const text = `The ${what} of your Wardlight account was changed. If you did not expect this, tell your administrator now.`;
    await this.send(account, `Your Wardlight ${what} was changed`, text);
  }

  send({ email, healthServiceId }: KnownAccount, subject: string, text: string, expiresAt?: Instant) {
    return this.messenger.send({ channel: 'email', to: email, subject, text }, { healthServiceId, expiresAt });
  }
}
