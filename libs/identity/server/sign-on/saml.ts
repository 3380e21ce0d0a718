import { z } from 'zod';
import type { SignOn } from '#health-services/contract';
import { receiveAssertion } from '#identity/contract';
import type { Asserted } from '../tables.js';
import { certificatesIn } from './certificates.js';

const CLOCK_SKEW_MS = 60_000;
const EMAIL_CLAIM = 'http://schemas.xmlsoap.org/ws/2005/05/identity/claims/emailaddress';

export interface SamlExchange {
  readonly provider: SignOn & { protocol: 'saml' };
  /** Our entity id, which an assertion must name as its audience. */
  readonly origin: string;
  readonly attemptId: string;
}

const one = <Schema extends z.ZodType>(schema: Schema) => z.tuple([schema]);

/** An assertion answers only the request of its own attempt, and an attempt takes one answer, so none can be replayed. */
async function serviceProvider({ provider, origin, attemptId }: SamlExchange) {
  const { SAML, ValidateInResponseTo } = await import('@node-saml/node-saml');
  const requestId = `_${attemptId}`;
  const known = (key: string | null) => Promise.resolve(key === requestId ? new Date().toISOString() : null);
  return new SAML({
    issuer: origin,
    callbackUrl: origin + receiveAssertion.path,
    entryPoint: provider.entryPoint,
    idpIssuer: provider.issuer,
    idpCert: certificatesIn(provider.certificate),
    // Entra ID signs the assertion alone unless told otherwise.
    wantAuthnResponseSigned: false,
    wantAssertionsSigned: true,
    acceptedClockSkewMs: CLOCK_SKEW_MS,
    identifierFormat: null,
    disableRequestedAuthnContext: true,
    generateUniqueId: () => requestId,
    validateInResponseTo: ValidateInResponseTo.always,
    cacheProvider: { saveAsync: () => Promise.resolve(null), getAsync: known, removeAsync: known, consumeAsync: known },
  });
}

export const samlRequestUrl = async (exchange: SamlExchange) =>
  (await serviceProvider(exchange)).getAuthorizeUrlAsync(exchange.attemptId, {});

export async function samlAsserted(exchange: SamlExchange, SAMLResponse: string): Promise<Asserted> {
  const { profile } = await (await serviceProvider(exchange)).validatePostResponseAsync({ SAMLResponse });
  if (!profile?.nameID) throw new Error('The assertion names nobody');

  // node-saml accepts an assertion that was meant to be delivered elsewhere.
  const delivery = z.object({ $: z.object({ Recipient: z.literal(exchange.origin + receiveAssertion.path) }) });
  const subject = z.object({ SubjectConfirmation: one(z.object({ SubjectConfirmationData: one(delivery) })) });
  const isForUs = z
    .object({ Assertion: z.object({ Subject: one(subject) }) })
    .safeParse(profile.getAssertion?.()).success;
  if (!isForUs) throw new Error('The assertion names another recipient');

  const email = [profile.email, profile[EMAIL_CLAIM]].find((value) => typeof value === 'string') ?? profile.nameID;
  return { issuer: exchange.provider.issuer, subject: profile.nameID, email };
}
