import { randomBytes } from 'node:crypto';
import { StartupError, readSettings, settingsSchema } from '#platform/config';
import { withPlatform } from '../upkeep.js';

export async function rotateSecret({ demo, signOut }: { demo: boolean; signOut: boolean }): Promise<void> {
  const isGiven = readSettings(process.env).WARDLIGHT_SECRET !== undefined;
  const chosen = settingsSchema.shape.WARDLIGHT_SECRET.safeParse(process.env.WARDLIGHT_NEW_SECRET);
  if (!chosen.success || (isGiven && !chosen.data)) {
    throw new StartupError(
      'Set WARDLIGHT_NEW_SECRET to at least 32 random characters, such as the output of "openssl rand -hex 32".',
    );
  }
  const secret = chosen.data ?? randomBytes(32).toString('hex');

  await withPlatform({ demo }, async ({ keyring, database }, _, { keepSecret }) => {
    const rewrap = () => keyring.rewrap(database, secret, signOut ? ['tokens'] : []);
    await (keepSecret ? keepSecret(secret, rewrap) : rewrap());
  });
  console.log(
    [
      isGiven
        ? 'The keys are under the new secret. Set WARDLIGHT_SECRET to it before the next start.'
        : 'The data folder has a new secret.',
      signOut && 'Restart every process, and everyone will have to sign in again.',
      'Earlier backups still need the old secret.',
    ]
      .filter(Boolean)
      .join(' '),
  );
}
