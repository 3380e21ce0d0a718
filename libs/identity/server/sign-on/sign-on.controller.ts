import { Controller } from '@nestjs/common';
import { ServiceDirectory } from '#health-services/server';
import { finishSignOn, receiveAssertion, startSignOn } from '#identity/contract';
import { Refusal, id } from '#kernel';
import { Call, Incoming, type CallTo } from '#platform/http';
import { Devices } from '../devices.js';
import { Limits } from '../limits.js';
import { Sessions } from '../sessions.js';
import { Attempts } from './attempts.js';
import { LinkedAccounts } from './linked-accounts.js';
import { Providers, returnPathOf, signOnFailed, wrongOrganisation } from './providers.js';

@Controller()
export class SignOnController {
  constructor(
    private readonly directory: ServiceDirectory,
    private readonly attempts: Attempts,
    private readonly providers: Providers,
    private readonly linked: LinkedAccounts,
    private readonly sessions: Sessions,
    private readonly devices: Devices,
    private readonly limits: Limits,
  ) {}

  @Call(startSignOn)
  async start(@Incoming() { input, visitor }: CallTo<typeof startSignOn>) {
    await this.limits.admit(visitor, 'start');
    const service = await this.directory.at(visitor.host);
    if (!service?.signOn || !this.directory.profile.healthServiceLogin) throw wrongOrganisation();
    const { attempt, secret } = await this.attempts.begin(service.id, input.deviceID ?? null);
    return { attempt: attempt.id, secret, url: await this.providers.requestUrl(attempt, secret) };
  }

  /** A browser is here, not a script, so a refusal too sends it on to a page. */
  @Call(receiveAssertion)
  async receive(@Incoming() { input, visitor }: CallTo<typeof receiveAssertion>) {
    try {
      return await this.limits.countingFailures(visitor, async () => {
        const attemptId = id.safeParse(input.RelayState).data;
        const attempt = attemptId ? await this.attempts.find(attemptId) : undefined;
        if (!attempt) throw signOnFailed();
        const ticket = await this.attempts.answer(
          attempt.id,
          await this.providers.readAssertion(attempt, input.SAMLResponse),
        );
        if (!ticket) throw signOnFailed();
        return { location: `${returnPathOf(attempt)}?ticket=${ticket}` };
      });
    } catch (error) {
      if (error instanceof Refusal) return { location: '/ssosignin?error=refused' };
      throw error;
    }
  }

  @Call(finishSignOn)
  async finish(@Incoming() { input, visitor }: CallTo<typeof finishSignOn>) {
    const attempt = await this.attempts.finish(input.attempt, input.secret);
    if (!attempt) throw signOnFailed();
    const asserted = await this.providers.conclude(attempt, input.secret, input.search);
    const account = await this.linked.of(attempt.healthServiceId, asserted);
    const deviceId = attempt.deviceId && (await this.devices.require(attempt.deviceId, account.id));
    return this.sessions.start(account, { deviceId, browser: visitor.browser });
  }
}
