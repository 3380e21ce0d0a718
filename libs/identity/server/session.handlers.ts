import { CommandHandler, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { settingsOf } from '#health-services/server';
import type { getMe, signOut } from '#identity/contract';
import { CommandFor, QueryFor } from '#platform/http';
import { Sessions } from './sessions.js';

export class GetMe extends QueryFor<typeof getMe> {}
export class SignOut extends CommandFor<typeof signOut> {}

@QueryHandler(GetMe)
export class GetMeHandler implements IQueryHandler<GetMe> {
  async execute({ context: { actor, healthServiceId, reads } }: GetMe) {
    return { ...actor, healthService: { id: healthServiceId, ...(await settingsOf(reads)) } };
  }
}

@CommandHandler(SignOut)
export class SignOutHandler implements ICommandHandler<SignOut> {
  constructor(private readonly sessions: Sessions) {}

  async execute({ context }: SignOut) {
    await this.sessions.end(context.sessionId);
    return {};
  }
}
