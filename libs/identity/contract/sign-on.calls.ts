import { z } from 'zod';
import { ADMINS, command, id, optionalText, recorded, redirection } from '#kernel';
import { grant } from './credentials.js';
import { typed } from './fields.js';

export const configureSignOn = command({
  path: '/api/health-service/sign-on',
  summary: "Set or remove my health service's identity provider",
  access: ADMINS,
  input: z.object({
    protocol: z.enum(['none', 'oidc', 'saml']),
    issuer: optionalText(500),
    tenantId: optionalText(100),
    clientId: optionalText(200),
    clientSecret: optionalText(500),
    entryPoint: optionalText(500),
    certificate: optionalText(100_000),
  }),
  output: recorded,
});

export const startSignOn = command({
  path: '/api/sign-on/start',
  summary: "Begin a single sign-on with this site address's provider. Keep `secret` in the browser, and go to `url`.",
  access: 'public',
  input: z.object({ deviceID: id.optional() }),
  output: z.object({ url: z.string(), attempt: id, secret: z.string() }),
});

export const receiveAssertion = command({
  path: '/api/sign-on/saml',
  summary: "Where a SAML provider's form post arrives",
  access: 'public',
  form: true,
  input: z.object({ SAMLResponse: z.string().max(500_000), RelayState: z.string().max(200).optional() }),
  output: redirection,
});

export const finishSignOn = command({
  path: '/api/sign-on/finish',
  summary: 'Exchange the query string that the browser came back with for a session',
  access: 'public',
  input: z.object({ attempt: id, secret: typed, search: z.string().max(10_000) }),
  output: grant,
});
