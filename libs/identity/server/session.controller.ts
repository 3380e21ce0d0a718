import { Controller } from '@nestjs/common';
import { lockSession, signOut, signPatientOut, unlockSession } from '#identity/contract';
import { Call, Incoming, type CallTo } from '#platform/http';
import { Accounts } from './accounts.js';
import { Passwords } from './passwords.js';
import { Sessions } from './sessions.js';

@Controller()
export class SessionController {
  constructor(
    private readonly sessions: Sessions,
    private readonly accounts: Accounts,
    private readonly passwords: Passwords,
  ) {}

  @Call(signOut)
  async signOut(@Incoming() { context }: CallTo<typeof signOut>) {
    await this.sessions.end({ id: context.sessionId });
    return {};
  }

  @Call(lockSession)
  async lock(@Incoming() { context }: CallTo<typeof lockSession>) {
    await this.sessions.setLocked(context.sessionId, true);
    return {};
  }

  @Call(unlockSession)
  async unlock(@Incoming() { input, context }: CallTo<typeof unlockSession>) {
    const { email } = await this.accounts.credentialsOf(context.actor.id);
    await this.passwords.check(email, input.password);
    await this.sessions.setLocked(context.sessionId, false);
    return {};
  }

  @Call(signPatientOut)
  signPatientOut(@Incoming() call: CallTo<typeof signPatientOut>) {
    return this.signOut(call);
  }
}
