import { createHmac, createSecretKey, hkdfSync, type KeyObject } from 'node:crypto';
import { StartupError } from '#platform/config';
import type { Database } from '#platform/database';
import { decrypt, encrypt, newKeyBytes } from './cipher.js';

const PURPOSES = ['tokens', 'patientKeys', 'digests', 'files', 'chain', 'checkpoints'] as const;
type Purpose = (typeof PURPOSES)[number];

interface Tables {
  keyring: { purpose: Purpose; wrappedKey: Buffer };
}

const masterKeyOf = (secret: string) =>
  createSecretKey(Buffer.from(hkdfSync('sha256', secret, 'wardlight', 'keyring', 32)));

/** A random key for each purpose, stored wrapped by `WARDLIGHT_SECRET`, so a new secret needs only a re-wrap. */
export class Keyring {
  private constructor(readonly keys: Readonly<Record<Purpose, KeyObject>>) {}

  static async open(database: Database, secret: string): Promise<Keyring> {
    const master = masterKeyOf(secret);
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

  /** Puts every key under a new secret, all or none. Those named in `replaced` also become new keys. */
  async rewrap(database: Database, secret: string, replaced: readonly Purpose[]): Promise<void> {
    const wrapped = PURPOSES.map((purpose) => {
      const key = replaced.includes(purpose) ? newKeyBytes() : this.keys[purpose].export();
      return { purpose, wrappedKey: encrypt(masterKeyOf(secret), key, purpose) };
    });
    await database
      .tables<Tables>()
      .insertInto('keyring')
      .values(wrapped)
      .onConflict((conflict) =>
        conflict.column('purpose').doUpdateSet((row) => ({ wrappedKey: row.ref('excluded.wrappedKey') })),
      )
      .execute();
  }

  /** Lets equal values be recognised without being stored, or guessed by anyone who lacks the key. */
  digest(...parts: string[]): string {
    return createHmac('sha256', this.keys.digests).update(JSON.stringify(parts)).digest('base64url').slice(0, 27);
  }
}
