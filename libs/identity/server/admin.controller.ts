import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Controller } from '@nestjs/common';
import * as calls from '#identity/contract';
import { checkAuthority } from '#identity/domain';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { readSheet } from '#platform/spreadsheets';
import { CorrectAccountEmail, GrantPrivileges, ManageAccount } from './account.commands.js';
import { Accounts } from './accounts.js';
import { ApiTokens } from './api-tokens.js';
import { Invitations } from './invitations.js';
import { Profiles } from './profiles.js';

@Controller()
export class AdminController {
  constructor(
    private readonly bus: Buses,
    private readonly accounts: Accounts,
    private readonly profiles: Profiles,
    private readonly invitations: Invitations,
    private readonly apiTokens: ApiTokens,
  ) {}

  @Call(calls.getAccount)
  get(@Incoming() { input, context }: CallTo<typeof calls.getAccount>) {
    return this.profiles.of(input.id, context);
  }

  @Call(calls.inviteAccount)
  invite(@Incoming() { input, context }: CallTo<typeof calls.inviteAccount>) {
    return this.invitations.invite(input, context);
  }

  @Call(calls.uploadAccounts)
  async upload(@Incoming() { input, file, context }: CallTo<typeof calls.uploadAccounts>) {
    const content = await buffer(file);
    return this.invitations.inviteAll(
      readSheet(() => Readable.from([content])),
      input.dryRun,
      context,
    );
  }

  @Call(calls.grantPrivileges)
  grant(@Incoming() call: CallTo<typeof calls.grantPrivileges>) {
    return this.bus.commands.execute(new GrantPrivileges(call));
  }

  @Call(calls.correctAccountEmail)
  correctEmail(@Incoming() call: CallTo<typeof calls.correctAccountEmail>) {
    return this.bus.commands.execute(new CorrectAccountEmail(call));
  }

  @Call(calls.manageAccount)
  manage(@Incoming() call: CallTo<typeof calls.manageAccount>) {
    return this.bus.commands.execute(new ManageAccount(call));
  }

  @Call(calls.endSignIn)
  async endSignIn(@Incoming() { input, context }: CallTo<typeof calls.endSignIn>) {
    checkAuthority(context.actor, (await this.accounts.read(context.healthServiceId, input.id)).privileges);
    await this.profiles.endSignIn(input.id, input.signInId);
    return {};
  }

  @Call(calls.foundService)
  foundService(@Incoming() { input, context }: CallTo<typeof calls.foundService>) {
    return this.invitations.foundService(input, context);
  }

  @Call(calls.listApiTokens)
  async listTokens(@Incoming() { context }: CallTo<typeof calls.listApiTokens>) {
    return { tokens: await this.apiTokens.list(context.healthServiceId) };
  }

  @Call(calls.issueApiToken)
  issueToken(@Incoming() { input, context }: CallTo<typeof calls.issueApiToken>) {
    return this.apiTokens.issue(input, context);
  }

  @Call(calls.revokeApiToken)
  async revokeToken(@Incoming() { input, context }: CallTo<typeof calls.revokeApiToken>) {
    await this.apiTokens.revoke(context.healthServiceId, input.id);
    return {};
  }
}
