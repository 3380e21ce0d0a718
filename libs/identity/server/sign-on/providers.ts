import { Injectable } from '@nestjs/common';
import type { SignOn } from '#health-services/contract';
import { ServiceDirectory } from '#health-services/server';
import { Refusal } from '#kernel';
import { Config } from '#platform/config';
import { Logger } from '#platform/logging';
import { IdentityStore, type Asserted } from '../tables.js';
import type { Attempt } from './attempts.js';
import { oidcAsserted, oidcRequestUrl, type OidcExchange } from './oidc.js';
import { samlAsserted, samlRequestUrl } from './saml.js';

export const wrongOrganisation = () =>
  new Refusal(
    'SIGN_ON_WRONG_ORGANISATION',
    'Your institutional login did not work. Your organisation has not yet enabled single sign on here. Please sign in via personal device login.',
    403,
  );

export const signOnFailed = () =>
  new Refusal('SIGN_ON_FAILED', 'Your institutional login did not work, or took too long. Try again.', 400);

export const returnPathOf = ({ deviceId }: Attempt) => (deviceId ? '/ssomobilesignin' : '/ssosignin');

/** Speaks to a health service's identity provider. Why an answer was refused goes to the log, not to the caller. */
@Injectable()
export class Providers {
  constructor(
    private readonly store: IdentityStore,
    private readonly directory: ServiceDirectory,
    private readonly config: Config,
    private readonly logger: Logger,
  ) {}

  requestUrl(attempt: Attempt, secret: string): Promise<string> {
    return this.with(attempt, async (provider, origin) =>
      provider.protocol === 'saml'
        ? samlRequestUrl({ provider, origin, attemptId: attempt.id })
        : oidcRequestUrl(await this.exchange(provider, origin, attempt, secret)),
    );
  }

  readAssertion(attempt: Attempt, response: string): Promise<Asserted> {
    return this.with(attempt, (provider, origin) => {
      if (provider.protocol !== 'saml') throw signOnFailed();
      return samlAsserted({ provider, origin, attemptId: attempt.id }, response);
    });
  }

  /** Whom the provider vouched for, given the query string that the browser came back with. */
  conclude(attempt: Attempt, secret: string, search: string): Promise<Asserted> {
    return this.with(attempt, async (provider, origin) => {
      if (provider.protocol === 'saml') {
        const ticket = new URLSearchParams(search).get('ticket') ?? '';
        if (attempt.asserted && attempt.ticketDigest === this.store.digest(ticket)) return attempt.asserted;
        throw signOnFailed();
      }
      const asserted = await oidcAsserted(await this.exchange(provider, origin, attempt, secret), search);
      if (!asserted) throw wrongOrganisation();
      return asserted;
    });
  }

  private async with<Result>(attempt: Attempt, work: (provider: SignOn, origin: string) => Promise<Result>) {
    const service = await this.directory.find(attempt.healthServiceId);
    if (!service?.signOn) throw wrongOrganisation();
    try {
      return await work(service.signOn, service.siteAddress ?? this.config.publicUrl);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.logger.error('A single sign-on failed', error, { healthServiceId: service.id });
      throw signOnFailed();
    }
  }

  private async exchange(provider: OidcExchange['provider'], origin: string, attempt: Attempt, verifier: string) {
    const { id, healthServiceId } = attempt;
    const secrets = this.store.db.selectFrom('signOnSecrets').select('clientSecret');
    const sealed = await secrets.where('healthServiceId', '=', healthServiceId).executeTakeFirstOrThrow();
    const clientSecret = this.store.open(sealed.clientSecret, healthServiceId);
    const redirectUri = origin + returnPathOf(attempt);
    return { provider, clientSecret, redirectUri, state: id, nonce: this.store.digest('nonce', id), verifier };
  }
}
