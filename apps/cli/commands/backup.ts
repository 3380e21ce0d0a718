import { existsSync, writeFileSync } from 'node:fs';
import { plural } from '#kernel';
import { StartupError, readSettings } from '#platform/config';
import { backUp } from '#platform/transfer';
import { requireWritable, withPlatform } from '../upkeep.js';

export const secretFileOf = (backup: string) => `${backup}.secret`;

export async function backup(path: string, { demo }: { demo: boolean }): Promise<void> {
  if (existsSync(path)) throw new StartupError(`${path} exists. Give the backup a new name.`);
  requireWritable(path);
  const { events, secret } = await withPlatform({ demo }, async (platform, show) => ({
    events: await backUp(platform, path, show),
    secret: platform.config.settings.WARDLIGHT_SECRET,
  }));
  console.log(`Saved ${plural(events, 'event')} and the plain tables in ${path}.`);
  if (readSettings(process.env).WARDLIGHT_SECRET) return;

  // A generated secret is known only to the data folder, whose loss is what a backup is for.
  writeFileSync(secretFileOf(path), secret, { mode: 0o600, flush: true });
  console.log(`It cannot be opened without the secret in ${secretFileOf(path)}. Keep the two apart.`);
}
