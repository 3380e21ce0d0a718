import { Controller } from '@nestjs/common';
import { settingsOf } from '#health-services/server';
import { getMe, getPatientSession, lockSession, signOut, signPatientOut, unlockSession } from '#identity/contract';
import { flatRecord } from '#kernel';
import { Call, Incoming, type CallTo } from '#platform/http';
import { healthServiceRecords } from '#projections/health-services';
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

  @Call(getMe)
  async me(@Incoming() { context: { actor, reads } }: CallTo<typeof getMe>) {
    const service = await reads.from(healthServiceRecords).select(['id', 'version', 'state']).executeTakeFirstOrThrow();
    return { ...actor, healthService: flatRecord(service) };
  }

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

  @Call(getPatientSession)
  patientSession(@Incoming() { context }: CallTo<typeof getPatientSession>) {
    return settingsOf(context.reads);
  }

  @Call(signPatientOut)
  signPatientOut(@Incoming() call: CallTo<typeof signPatientOut>) {
    return this.signOut(call);
  }
}
