import { z } from 'zod';
import { ADMINS, command, id, instant, noInput, person, query, recorded, text, type EventOf } from '#kernel';

const part = z.base64url().min(1).max(2000);
const named = { kid: text(200), alg: text(10).optional(), use: z.literal('sig').optional() };

/** A public JSON Web Key. Nothing else of what was pasted is kept. */
export const publicKey = z.discriminatedUnion('kty', [
  z.object({ kty: z.literal('EC'), crv: z.enum(['P-256', 'P-384', 'P-521']), x: part, y: part, ...named }),
  z.object({ kty: z.literal('RSA'), n: part, e: part, ...named }),
]);
export type PublicKey = z.infer<typeof publicKey>;

export const clientEvents = {
  CdsClientRegistered: z.object({ issuer: z.string() }),
  /** In place of any earlier ones. */
  CdsKeysTrusted: z.object({ name: z.string(), keys: z.array(publicKey) }),
  CdsKeysRevoked: z.object({}),
};
export type ClientEvent = EventOf<typeof clientEvents>;

/** A medical record system that may ask for cards. One with no keys may not. */
const cdsClient = z.object({
  issuer: z.string(),
  name: z.string(),
  keys: z.array(publicKey),
  changedBy: person,
  changedAt: instant,
});
export type CdsClient = z.infer<typeof cdsClient>;

export const listCdsClients = query({
  path: '/api/cds-clients',
  summary: 'The systems that may call the CDS Hooks service, and its address',
  access: ADMINS,
  input: noInput,
  output: z.object({ discoveryUrl: z.string(), clients: z.array(cdsClient.extend({ id: z.uuid() })) }),
});

export const trustCdsClient = command({
  path: '/api/cds-clients',
  summary: "Register a system's public keys, in place of any that its issuer had",
  access: ADMINS,
  input: z.object({ name: text(80), issuer: text(500), keySet: text(20_000) }),
  output: recorded,
});

export const revokeCdsClient = command({
  path: '/api/cds-clients/:id/revocation',
  summary: "Stop trusting a system's keys",
  access: ADMINS,
  input: z.object({ id }),
  output: recorded,
});
