import { createHmac, createSecretKey, hkdfSync, type KeyObject } from 'node:crypto';
import { StartupError } from '#platform/config';
import type { Database } from '#platform/database';
import { decrypt, encrypt, newKeyBytes } from './cipher.js';

const PURPOSES = ['tokens', 'patientKeys', 'digests', 'files'] as const;
type Purpose = (typeof PURPOSES)[number];

interface Tables {
  keyring: { purpose: Purpose; wrappedKey: Buffer };
}

/** A random key for each purpose, stored wrapped by `WARDLIGHT_SECRET`, so a new secret needs only a re-wrap. */
export class Keyring {
  private constructor(readonly keys: Readonly<Record<Purpose, KeyObject>>) {}

  static async open(database: Database, secret: string): Promise<Keyring> {
    const master = createSecretKey(Buffer.from(hkdfSync('sha256', secret, 'wardlight', 'keyring', 32)));
    const db = database.tables<Tables>();
    const unwrapAll = async () => {
      const rows = await db.selectFrom('keyring').selectAll().execute();
      try {
        return rows.map(({ purpose, wrappedKey }) => [purpose, createSecretKey(decrypt(master, wrappedKey, purpose))]);
      } catch {
        throw new StartupError('WARDLIGHT_SECRET is not the secret that this database was created with.');
      }
    };

    // First, so that a wrong secret never gets to add a key.
    await unwrapAll();
    await db
      .insertInto('keyring')
      .values(PURPOSES.map((purpose) => ({ purpose, wrappedKey: encrypt(master, newKeyBytes(), purpose) })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return new Keyring(Object.fromEntries(await unwrapAll()) as Record<Purpose, KeyObject>);
  }

  /** Lets equal values be recognised without being stored, or guessed by anyone who lacks the key. */
  digest(...parts: string[]): string {
    return createHmac('sha256', this.keys.digests).update(JSON.stringify(parts)).digest('base64url').slice(0, 27);
  }
}
