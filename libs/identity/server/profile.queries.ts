import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import * as calls from '#identity/contract';
import { queryFor } from '#platform/http';
import { Profiles } from './profiles.js';

export class GetProfile extends queryFor(calls.getProfile) {}

@QueryHandler(GetProfile)
export class GetProfileHandler implements IQueryHandler<GetProfile> {
  constructor(private readonly profiles: Profiles) {}

  execute({ context }: GetProfile) {
    return this.profiles.of(context.actor.id, context);
  }
}
