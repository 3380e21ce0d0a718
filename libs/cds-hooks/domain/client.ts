import { z } from 'zod';
import { clientEvents, publicKey, type CdsClient, type ClientEvent, type PublicKey } from '#cds-hooks/contract';
import { invalidInput, plural, stream, unique } from '#kernel';

const MOST_KEYS = 10;
const BY_CURVE = { 'P-256': 'ES256', 'P-384': 'ES384', 'P-521': 'ES512' } as const;
const BY_RSA = ['RS256', 'RS384', 'RS512', 'PS256', 'PS384', 'PS512'] as const;

export const cdsClientStream = stream({
  kind: 'cds-client',
  noun: 'medical record system',
  events: clientEvents,
  beginsWith: 'CdsClientRegistered',
  begin: ({ data: { issuer }, actor, recordedAt }): CdsClient => ({
    issuer,
    name: issuer,
    keys: [],
    changedBy: actor,
    changedAt: recordedAt,
  }),
  evolve: (client, { type, data, actor, recordedAt }) => ({
    ...client,
    ...(type === 'CdsKeysTrusted' ? data : { keys: [] }),
    changedBy: actor,
    changedAt: recordedAt,
  }),
  describe(event) {
    if (event.type === 'CdsClientRegistered') return `registered ${event.data.issuer} as a caller of CDS Hooks`;
    if (event.type === 'CdsKeysRevoked') return 'revoked its keys';
    return `trusted ${plural(event.data.keys.length, 'key')} of ${event.data.name}`;
  },
});

/** The key decides how a token may be signed, and the token never does. */
export const algorithmsOf = (key: PublicKey) =>
  (key.kty === 'EC' ? [BY_CURVE[key.crv]] : BY_RSA).filter((each) => each === (key.alg ?? each));

export const badKeySet = (message: string) => invalidInput([{ field: 'keySet', message }]);

const pastedKey = z.looseObject({ kty: z.string() });
const pastedKeys = z.union([
  z.object({ keys: z.array(pastedKey) }).transform(({ keys }) => keys),
  pastedKey.transform((key) => [key]),
]);

function keysIn(text: string) {
  try {
    return pastedKeys.parse(JSON.parse(text));
  } catch {
    throw badKeySet('Paste the JSON Web Key Set itself, such as {"keys": [...]}. An address is never fetched');
  }
}

/** The signing keys of a pasted JSON Web Key Set, or one key. */
export function readKeySet(text: string): PublicKey[] {
  const pasted = keysIn(text);
  if (pasted.some((key) => 'd' in key || 'k' in key))
    throw badKeySet('This holds a private or shared key. Have it replaced, and paste only the public key');
  const keys = pasted.filter(({ use }) => use !== 'enc').map((key) => publicKey.safeParse(key).data);
  if (!keys.every((key) => key !== undefined) || keys.some((key) => algorithmsOf(key).length === 0))
    throw badKeySet('Each key must be an RSA or EC signing key with a "kid", and an "alg", if any, that suits it');
  if (keys.length === 0 || keys.length > MOST_KEYS) throw badKeySet(`Give from 1 to ${MOST_KEYS} signing keys`);
  if (unique(keys.map(({ kid }) => kid)).length < keys.length) throw badKeySet('Two keys have the same "kid"');
  return keys;
}

export const trust = (
  client: CdsClient | undefined,
  issuer: string,
  name: string,
  keys: PublicKey[],
): ClientEvent[] => [
  ...(client ? [] : [{ type: 'CdsClientRegistered' as const, data: { issuer } }]),
  { type: 'CdsKeysTrusted', data: { name, keys } },
];

export const revoke = ({ keys }: CdsClient): ClientEvent[] =>
  keys.length === 0 ? [] : [{ type: 'CdsKeysRevoked', data: {} }];
