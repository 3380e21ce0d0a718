import { Controller } from '@nestjs/common';
import { getMe, signOut } from '#identity/contract';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { GetMe, SignOut } from './session.handlers.js';

@Controller()
export class SessionController {
  constructor(private readonly bus: Buses) {}

  @Call(getMe)
  me(@Incoming() call: CallTo<typeof getMe>) {
    return this.bus.queries.execute(new GetMe(call));
  }

  @Call(signOut)
  signOut(@Incoming() call: CallTo<typeof signOut>) {
    return this.bus.commands.execute(new SignOut(call));
  }
}
