import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import * as calls from '#identity/contract';
import { queryFor } from '#platform/http';
import { ApiTokens } from './api-tokens.js';
import { Profiles } from './profiles.js';

export class GetAccount extends queryFor(calls.getAccount) {}

@QueryHandler(GetAccount)
export class GetAccountHandler implements IQueryHandler<GetAccount> {
  constructor(private readonly profiles: Profiles) {}

  execute({ input, context }: GetAccount) {
    return this.profiles.of(input.id, context);
  }
}

export class ListApiTokens extends queryFor(calls.listApiTokens) {}

@QueryHandler(ListApiTokens)
export class ListApiTokensHandler implements IQueryHandler<ListApiTokens> {
  constructor(private readonly apiTokens: ApiTokens) {}

  async execute({ context }: ListApiTokens) {
    return { tokens: await this.apiTokens.list(context.healthServiceId) };
  }
}
