import { createPrivateKey, createPublicKey, sign, verify } from 'node:crypto';
import { z } from 'zod';
import { instant, instantAt } from '#kernel';
import type { Keyring } from '#platform/vault';
import type { ChainParts } from './parts.js';

const SIGN_EVERY_MS = 3_600_000;
/** What PKCS #8 puts before the 32 bytes of an Ed25519 key (RFC 8410). */
const ED25519_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');

const hex = z.string().regex(/^([\da-f]{2}){1,64}$/);
const signedCheckpoint = z.object({ ordinal: z.int().min(1), digest: hex, signedAt: instant, signature: hex });
export type SignedCheckpoint = z.infer<typeof signedCheckpoint>;

/** The file that is kept elsewhere. */
export const checkpointFile = z.object({ publicKey: z.string(), checkpoints: z.array(signedCheckpoint) });

const privateKeyOf = ({ keys }: Keyring) =>
  createPrivateKey({ key: Buffer.concat([ED25519_PREFIX, keys.checkpoints.export()]), format: 'der', type: 'pkcs8' });

const statementOf = ({ ordinal, digest, signedAt }: Omit<SignedCheckpoint, 'signature'>) =>
  Buffer.from(`wardlight ${ordinal} ${digest} ${signedAt}`);

export function signatureCheck(keyring: Keyring): (checkpoint: SignedCheckpoint) => boolean {
  const key = createPublicKey(privateKeyOf(keyring));
  return (checkpoint) => verify(null, statementOf(checkpoint), key, Buffer.from(checkpoint.signature, 'hex'));
}

/** Signs the end of the chain if it has grown, and nothing was signed in the last `everyMs`. */
export async function signCheckpointIfDue({ database, keyring, clock }: ChainParts, everyMs = SIGN_EVERY_MS) {
  const signedAt = clock.now();
  const { rows } = await database.pool.query<{ ordinal: number; digest: string }>(
    `select ordinal, encode(digest, 'hex') as digest from (select * from event_chain order by ordinal desc limit 1) link
     where not exists (
       select from (select * from chain_checkpoints order by ordinal desc limit 1) latest
       where latest.ordinal >= link.ordinal or latest.signed_at > $1)`,
    [instantAt(Date.parse(signedAt) - everyMs)],
  );
  for (const { ordinal, digest } of rows) {
    const signature = sign(null, statementOf({ ordinal, digest, signedAt }), privateKeyOf(keyring)).toString('hex');
    await database.pool.query('insert into chain_checkpoints values ($1, $2, $3, $4) on conflict do nothing', [
      ordinal,
      digest,
      signedAt,
      signature,
    ]);
  }
}

export async function storedCheckpoints({ database }: Pick<ChainParts, 'database'>): Promise<SignedCheckpoint[]> {
  const { rows } = await database.pool.query<SignedCheckpoint>(
    'select ordinal, digest, signed_at as "signedAt", signature from chain_checkpoints order by ordinal',
  );
  return rows;
}

/** Every checkpoint, the last of them signed now, with the key by which anyone can check their signatures. */
export async function exportCheckpoints(parts: ChainParts): Promise<string> {
  await signCheckpointIfDue(parts, 0);
  const publicKey = createPublicKey(privateKeyOf(parts.keyring)).export({ format: 'pem', type: 'spki' });
  return JSON.stringify({ publicKey, checkpoints: await storedCheckpoints(parts) }, null, 1);
}
