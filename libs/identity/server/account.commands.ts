import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  correctAccountEmail,
  grantPrivileges,
  manageAccount,
  type AccountAction,
  type AccountEvent,
} from '#identity/contract';
import * as domain from '#identity/domain';
import { Config } from '#platform/config';
import { commandFor } from '#platform/http';
import { Progress } from '#platform/projector';
import { Streams } from '#platform/streams';
import { Accounts, type KnownAccount } from './accounts.js';
import { AccountMail } from './account-mail.js';
import { OneTimeCodes } from './one-time-codes.js';
import { Passwords } from './passwords.js';
import { Sessions } from './sessions.js';

const PROJECTED_WITHIN_MS = 5000;

export class GrantPrivileges extends commandFor(grantPrivileges) {}
export class CorrectAccountEmail extends commandFor(correctAccountEmail) {}
export class ManageAccount extends commandFor(manageAccount) {}

@CommandHandler(GrantPrivileges)
export class GrantPrivilegesHandler implements ICommandHandler<GrantPrivileges> {
  constructor(
    private readonly streams: Streams,
    private readonly progress: Progress,
    private readonly sessions: Sessions,
  ) {}

  async execute({ input: { id, privileges }, context }: GrantPrivileges) {
    const outcome = await this.streams.execute(domain.accountStream, id, context, (account) => {
      domain.checkAuthority(context.actor, [...account.privileges, ...privileges]);
      const lost = domain.without(account.privileges, privileges);
      if (id === context.actor.id && (lost.includes('admin') || lost.includes('superAdmin'))) throw domain.ownAccount();
      return domain.setPrivileges(account, privileges);
    });
    // Calls are checked against the read model. If that is behind, no session may keep the old privileges meanwhile.
    const isProjected = await this.progress.reaches(BigInt(outcome.position), PROJECTED_WITHIN_MS);
    if (!isProjected || this.progress.isStale(['accounts'])) await this.sessions.end({ subjectId: id });
    return outcome;
  }
}

@CommandHandler(CorrectAccountEmail)
export class CorrectAccountEmailHandler implements ICommandHandler<CorrectAccountEmail> {
  constructor(
    private readonly streams: Streams,
    private readonly accounts: Accounts,
    private readonly codes: OneTimeCodes,
    private readonly sessions: Sessions,
    private readonly mail: AccountMail,
  ) {}

  async execute({ input: { id, email }, context }: CorrectAccountEmail) {
    // A slip would shut them out.
    if (id === context.actor.id) throw domain.ownAccount();
    const before = await this.accounts.read(context.healthServiceId, id);
    domain.checkAuthority(context.actor, before.privileges);
    await this.accounts.claimEmail(id, email);
    const outcome = await this.streams
      .execute(domain.accountStream, id, context, (account) => domain.correctEmail(account, email))
      .catch(async (error: unknown) => {
        await this.accounts.claimEmail(id, (await this.accounts.read(context.healthServiceId, id)).email);
        throw error;
      });
    if (before.email === email) return outcome;

    // Whoever reads the wrong address must have no way in.
    await this.sessions.end({ subjectId: id });
    await this.codes.cancelAll(id);
    await this.accounts.setCredentials(id, { lastLetterId: null });
    const account = { ...before, email };
    const { passwordHash, signOnSubject } = await this.accounts.credentialsOf(id);
    if (!account.verified) await this.mail.sendLink(account, 'verify');
    else if (!passwordHash && !signOnSubject) await this.mail.sendLink(account, 'invite');
    else for (const owner of [before, account]) await this.mail.warnOfChange(owner, 'e-mail address');
    return outcome;
  }
}

const DECISIONS: Record<AccountAction, (account: domain.Account) => AccountEvent[]> = {
  approve: domain.approve,
  unlock: domain.unlock,
  deactivate: domain.deactivate,
  reactivate: domain.reactivate,
  sendLink: () => [],
  resetSecondFactors: () => domain.happened('SecondFactorsReset'),
};

@CommandHandler(ManageAccount)
export class ManageAccountHandler implements ICommandHandler<ManageAccount> {
  constructor(
    private readonly streams: Streams,
    private readonly accounts: Accounts,
    private readonly passwords: Passwords,
    private readonly codes: OneTimeCodes,
    private readonly sessions: Sessions,
    private readonly mail: AccountMail,
    private readonly config: Config,
  ) {}

  async execute({ input: { id, action }, context }: ManageAccount) {
    if (id === context.actor.id && domain.shutsOut(action)) throw domain.ownAccount();
    const outcome = await this.streams.execute(domain.accountStream, id, context, (account) => {
      domain.checkAuthority(context.actor, account.privileges);
      return DECISIONS[action](account);
    });
    await this.carryOut(action, { ...outcome.state, id, healthServiceId: context.healthServiceId });
    return outcome;
  }

  private async carryOut(action: AccountAction, account: KnownAccount): Promise<void> {
    switch (action) {
      case 'approve':
        await this.mail.send(account, 'Your Wardlight account is approved', `Log in at ${this.config.publicUrl}`);
        return;
      case 'unlock':
        return this.passwords.clearTries(account.email);
      case 'sendLink':
        return this.mail.sendLink(account, 'invite');
      case 'reactivate':
        return;
      case 'resetSecondFactors':
        await this.accounts.setCredentials(account.id, {
          phone: null,
          authenticatorKey: null,
          proposedKey: null,
          recoveryDigests: [],
          signOnIssuer: null,
          signOnSubject: null,
        });
        await this.mail.warnOfChange(account, 'second factor');
        return this.shutOut(account);
      case 'deactivate':
        return this.shutOut(account);
    }
  }

  private async shutOut({ id }: KnownAccount): Promise<void> {
    await this.sessions.end({ subjectId: id });
    await this.codes.cancelAll(id);
  }
}
