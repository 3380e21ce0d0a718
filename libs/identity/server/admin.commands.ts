import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import * as calls from '#identity/contract';
import { checkAuthority } from '#identity/domain';
import { commandFor, fileCommandFor } from '#platform/http';
import { readSheet } from '#platform/spreadsheets';
import { Accounts } from './accounts.js';
import { ApiTokens } from './api-tokens.js';
import { Invitations } from './invitations.js';
import { Profiles } from './profiles.js';

export class InviteAccount extends commandFor(calls.inviteAccount) {}

@CommandHandler(InviteAccount)
export class InviteAccountHandler implements ICommandHandler<InviteAccount> {
  constructor(private readonly invitations: Invitations) {}

  execute({ input, context }: InviteAccount) {
    return this.invitations.invite(input, context);
  }
}

export class UploadAccounts extends fileCommandFor(calls.uploadAccounts) {}

@CommandHandler(UploadAccounts)
export class UploadAccountsHandler implements ICommandHandler<UploadAccounts> {
  constructor(private readonly invitations: Invitations) {}

  async execute({ input, file, context }: UploadAccounts) {
    const content = await buffer(file);
    return this.invitations.inviteAll(
      readSheet(() => Readable.from([content])),
      input.dryRun,
      context,
    );
  }
}

export class EndSignIn extends commandFor(calls.endSignIn) {}

@CommandHandler(EndSignIn)
export class EndSignInHandler implements ICommandHandler<EndSignIn> {
  constructor(
    private readonly accounts: Accounts,
    private readonly profiles: Profiles,
  ) {}

  async execute({ input, context }: EndSignIn) {
    checkAuthority(context.actor, (await this.accounts.read(context.healthServiceId, input.id)).privileges);
    await this.profiles.endSignIn(input.id, input.signInId);
    return {};
  }
}

export class FoundService extends commandFor(calls.foundService) {}

@CommandHandler(FoundService)
export class FoundServiceHandler implements ICommandHandler<FoundService> {
  constructor(private readonly invitations: Invitations) {}

  execute({ input, context }: FoundService) {
    return this.invitations.foundService(input, context);
  }
}

export class IssueApiToken extends commandFor(calls.issueApiToken) {}

@CommandHandler(IssueApiToken)
export class IssueApiTokenHandler implements ICommandHandler<IssueApiToken> {
  constructor(private readonly apiTokens: ApiTokens) {}

  execute({ input, context }: IssueApiToken) {
    return this.apiTokens.issue(input, context);
  }
}

export class RevokeApiToken extends commandFor(calls.revokeApiToken) {}

@CommandHandler(RevokeApiToken)
export class RevokeApiTokenHandler implements ICommandHandler<RevokeApiToken> {
  constructor(private readonly apiTokens: ApiTokens) {}

  async execute({ input, context }: RevokeApiToken) {
    await this.apiTokens.revoke(context.healthServiceId, input.id);
    return {};
  }
}
