import * as client from 'openid-client';
import { z } from 'zod';
import type { SignOn } from '#health-services/contract';
import type { Asserted } from '../tables.js';

const TIMEOUT_SECONDS = 10;

export interface OidcExchange {
  readonly provider: SignOn & { protocol: 'oidc' };
  readonly clientSecret: string;
  readonly redirectUri: string;
  readonly state: string;
  readonly nonce: string;
  /** The PKCE verifier. Only the browser that began keeps it. */
  readonly verifier: string;
}

const idClaims = z.object({
  iss: z.string(),
  sub: z.string(),
  tid: z.string().optional(),
  oid: z.string().optional(),
  email: z.string().optional(),
  email_verified: z.unknown().optional(),
  xms_edov: z.unknown().optional(),
  acct: z.unknown().optional(),
});

/** Entra ID passes on addresses that nobody has checked, and speaks for guests too. Only its optional claims tell them apart. */
function isAddressTrusted({ tid, acct, xms_edov, email_verified }: z.infer<typeof idClaims>): boolean {
  if (String(email_verified) === 'false') return false;
  return tid === undefined || (String(acct) === '0' && ['true', '1'].includes(String(xms_edov)));
}

function discover({ provider: { issuer, clientId }, clientSecret }: OidcExchange) {
  // oxlint-disable-next-line typescript/no-deprecated -- Marked so only to stand out. Only the demo can save an http issuer.
  const insecure = issuer.startsWith('http:') ? [client.allowInsecureRequests] : [];
  const options = { execute: [client.enableNonRepudiationChecks, ...insecure], timeout: TIMEOUT_SECONDS };
  return client.discovery(new URL(issuer), clientId, clientSecret, undefined, options);
}

export async function oidcRequestUrl(exchange: OidcExchange): Promise<string> {
  const { redirectUri, state, nonce, verifier } = exchange;
  return client.buildAuthorizationUrl(await discover(exchange), {
    redirect_uri: redirectUri,
    scope: 'openid profile email',
    state,
    nonce,
    code_challenge: await client.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  }).href;
}

/** Undefined for a genuine token of another tenant. Anything else that is wrong throws. */
export async function oidcAsserted(exchange: OidcExchange, search: string): Promise<Asserted | undefined> {
  const { provider, redirectUri, state, nonce, verifier } = exchange;
  const arrival = Object.assign(new URL(redirectUri), { search });
  const checks = { pkceCodeVerifier: verifier, expectedState: state, expectedNonce: nonce, idTokenExpected: true };
  const tokens = await client.authorizationCodeGrant(await discover(exchange), arrival, checks);
  const claims = idClaims.parse(tokens.claims());
  if (provider.tenantId && claims.tid?.toLowerCase() !== provider.tenantId.toLowerCase()) return undefined;
  return {
    issuer: claims.iss,
    // Entra ID's lasting name for a person is the tenant with the object id.
    subject: claims.tid && claims.oid ? `${claims.tid}/${claims.oid}` : claims.sub,
    email: isAddressTrusted(claims) ? (claims.email ?? null) : null,
  };
}
