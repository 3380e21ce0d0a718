import { Controller } from '@nestjs/common';
import { demoSignIn, getMailbox, listDemoUsers, setTestClock } from '#demo/contract';
import { DEMO_PASSWORD, DEMO_USERS, emailOf } from '#demo/domain';
import { Accounts, Sessions } from '#identity/server';
import { Refusal } from '#kernel';
import { Config } from '#platform/config';
import { Call, Incoming, type CallTo } from '#platform/http';
import { Messenger } from '#platform/messaging';
import { Clock } from '#platform/time';

@Controller()
export class DemoController {
  constructor(
    private readonly accounts: Accounts,
    private readonly sessions: Sessions,
    private readonly messenger: Messenger,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  @Call(listDemoUsers)
  users() {
    const users = Object.entries(DEMO_USERS);
    return {
      password: DEMO_PASSWORD,
      users: users.map(([role, user]) => ({ ...user, email: emailOf(role), healthService: user.service.name })),
    };
  }

  @Call(demoSignIn)
  async signIn(@Incoming() { input, visitor }: CallTo<typeof demoSignIn>) {
    const isCast = Object.keys(DEMO_USERS).map(emailOf).includes(input.email.toLowerCase());
    const account = isCast ? await this.accounts.find(input) : undefined;
    if (!account || account.deactivated)
      throw new Refusal('NO_SUCH_DEMO_USER', 'That is not a demo user. /api/demo/users lists them.', 404);
    return this.sessions.start(account, { browser: visitor.browser });
  }

  @Call(getMailbox)
  async mailbox() {
    return { messages: await this.messenger.mailbox() };
  }

  @Call(setTestClock)
  setClock(@Incoming() { input }: CallTo<typeof setTestClock>) {
    if (!this.config.settings.WARDLIGHT_TEST_CLOCK) {
      throw new Refusal('NO_TEST_CLOCK', 'Start the demo with WARDLIGHT_TEST_CLOCK=true to set its clock.', 403);
    }
    this.clock.set(input.now);
    return { now: this.clock.now() };
  }
}
