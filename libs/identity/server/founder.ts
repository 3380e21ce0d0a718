import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { createHealthService, healthServiceStream } from '#health-services/domain';
import type { foundService } from '#identity/contract';
import { Refusal, SYSTEM, type Context, type InputOf } from '#kernel';
import { Installation } from '#platform/runtime';
import { Streams } from '#platform/streams';
import { Accounts } from './accounts.js';
import { AuthenticatorApps } from './authenticator-apps.js';
import { NEW_SERVICE } from './invitations.js';
import { AccountMail } from './account-mail.js';
import { IdentityStore } from './tables.js';

/** Sets up a new installation. Both factors are handed over at the terminal, so it needs no mail server. */
@Injectable()
export class Founder {
  constructor(
    private readonly store: IdentityStore,
    private readonly installation: Installation,
    private readonly streams: Streams,
    private readonly accounts: Accounts,
    private readonly apps: AuthenticatorApps,
    private readonly mail: AccountMail,
  ) {}

  /** Until the administrator has chosen a password it can be run again, for a new link and key. */
  async found({ adminName, adminEmail, ...service }: InputOf<typeof foundService>) {
    const events = createHealthService({ ...NEW_SERVICE, ...service });
    const admin = await this.accounts.find({ email: adminEmail });
    const anyone = await this.store.db.selectFrom('credentials').select('email').limit(1).executeTakeFirst();
    const isUnfinished = admin
      ? admin.privileges.includes('superAdmin') && !(await this.accounts.credentialsOf(admin.id)).passwordHash
      : !anyone || anyone.email === adminEmail;
    if (!isUnfinished)
      throw new Refusal('ALREADY_SET_UP', 'This installation is already set up. Log in to add to it.', 409);

    const id = await this.installation.settle('first health service', randomUUID());
    const context: Context = { healthServiceId: id, actor: SYSTEM, now: this.store.now, correlationId: randomUUID() };
    await this.streams.create(healthServiceStream, { id }, context, () => events);
    const made = await this.accounts.create(
      { email: adminEmail, name: adminName, privileges: ['admin', 'superAdmin'] },
      context,
    );
    const account = { ...made.state, id: made.id, healthServiceId: id };
    const key = await this.apps.propose(account);
    const recoveryCodes = await this.apps.confirmUnseen(account);
    return { ...key, recoveryCodes, link: await this.mail.newLink(account.id, 'invite') };
  }
}
