import { Controller } from '@nestjs/common';
import { leaveMyCare, openMyCare } from '#care-plans/contract';
import { Limits, Sessions } from '#identity/server';
import { Call, Incoming, type CallTo } from '#platform/http';
import { Links } from './links.js';

/** The patient is always the session's: no input can name another. */
@Controller()
export class MyCareController {
  constructor(
    private readonly links: Links,
    private readonly limits: Limits,
    private readonly sessions: Sessions,
  ) {}

  @Call(openMyCare)
  async open(@Incoming() { input, visitor }: CallTo<typeof openMyCare>) {
    return { token: await this.limits.countingFailures(visitor, () => this.links.open(input)) };
  }

  @Call(leaveMyCare)
  async leave(@Incoming() { context }: CallTo<typeof leaveMyCare>) {
    await this.sessions.end({ id: context.sessionId });
    return {};
  }
}
