import { createSecretKey, randomUUID, type KeyObject } from 'node:crypto';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { ERASED, notFound } from '#kernel';
import { plannedOnce, type Database, type Signals } from '#platform/database';
import { decrypt, encrypt, newKeyBytes } from './cipher.js';
import type { Keyring } from './keyring.js';

interface Tables {
  patientKeys: { patientId: string; healthServiceId: string; numberDigest: string; wrappedKey: Buffer };
}

/** Sealed text is this mark, the patient's id, then base64. Users' text never holds the mark: it is unprintable. */
const MARK = '\u007f';
const ID_END = MARK.length + 36;

export const KEY_CACHED_MS = 60_000;

const isSealed = (value: unknown): value is string => typeof value === 'string' && value.startsWith(MARK);
const patientOf = (sealed: string) => sealed.slice(MARK.length, ID_END);

/** Gives each patient an id and a key, and seals and opens personal fields with that key. */
export class Vault {
  private readonly keys = new LRUCache<string, { key: KeyObject; healthServiceId: string }>({
    max: 50_000,
    ttl: KEY_CACHED_MS,
  });

  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
    private readonly signals: Signals,
  ) {
    signals.on('erased', () => this.keys.clear());
  }

  /** Nothing that was sealed for these patients can be opened again, and nothing more can be recorded of them. */
  async destroyKeys(patientIds: readonly string[]): Promise<void> {
    await this.db
      .deleteFrom('patientKeys')
      .where('patientId', '=', sql<string>`any(${patientIds})`)
      .execute();
    this.keys.clear();
    await this.signals.send('erased');
  }

  /** The id of the patient with this number, who is given one if need be. Racing callers get the same id. */
  async enrol(healthServiceId: string, number: string): Promise<string> {
    const patientId = (await this.enrolAll(healthServiceId, [number])).get(number);
    if (!patientId) throw new Error('A patient could not be enrolled.');
    return patientId;
  }

  /** Ids by number, for up to 10,000 numbers at once. */
  async enrolAll(healthServiceId: string, numbers: readonly string[]): Promise<Map<string, string>> {
    const known = await this.find(healthServiceId, numbers);
    const unknown = numbers.filter((number) => !known.has(number));
    if (unknown.length === 0) return known;
    const rows = unknown.map((number) => {
      const patientId = randomUUID();
      const wrappedKey = encrypt(this.keyring.keys.patientKeys, newKeyBytes(), patientId);
      return { patientId, healthServiceId, wrappedKey, numberDigest: this.keyring.digest(healthServiceId, number) };
    });
    await this.db
      .insertInto('patientKeys')
      .values(rows)
      .onConflict((conflict) => conflict.column('numberDigest').doNothing())
      .execute();
    return this.find(healthServiceId, numbers);
  }

  /** The ids of those of `numbers` that are enrolled, by number. */
  async find(healthServiceId: string, numbers: readonly string[]): Promise<Map<string, string>> {
    const byDigest = new Map(numbers.map((number) => [this.keyring.digest(healthServiceId, number), number]));
    const rows = await this.db
      .selectFrom('patientKeys')
      .selectAll()
      .where('numberDigest', '=', sql<string>`any(${[...byDigest.keys()]}) ${plannedOnce}`)
      .execute();
    // Whoever looks a patient up is about to seal or open their fields.
    for (const row of rows) if (!this.keys.has(row.patientId)) this.unwrap(row);
    return new Map(rows.map((row) => [byDigest.get(row.numberDigest) ?? '', row.patientId]));
  }

  async sealer(healthServiceId: string, patientId: string): Promise<(text: string) => string> {
    const seal = await this.sealerIfKnown(healthServiceId, patientId);
    if (!seal) throw notFound('patient');
    return seal;
  }

  /** Undefined for a patient who has been erased. */
  async sealerIfKnown(healthServiceId: string, patientId: string): Promise<((text: string) => string) | undefined> {
    const found = (await this.keysOf([patientId])).get(patientId);
    if (found?.healthServiceId !== healthServiceId) return undefined;
    return (text) => MARK + patientId + encrypt(found.key, Buffer.from(text), patientId).toString('base64');
  }

  /** A copy of any JSON value with its sealed text opened. Text whose key is gone reads as `ERASED`. */
  async open<Value>(value: Value): Promise<Value> {
    const patientIds = new Set<string>();
    visitSealed(value, (sealed) => patientIds.add(patientOf(sealed)));
    if (patientIds.size === 0) return value;

    const keys = await this.keysOf(patientIds);
    return mapSealed(value, (sealed) => {
      const patientId = patientOf(sealed);
      const key = keys.get(patientId)?.key;
      return key ? decrypt(key, Buffer.from(sealed.slice(ID_END), 'base64'), patientId).toString() : ERASED;
    }) as Value;
  }

  private get db() {
    return this.database.tables<Tables>();
  }

  private async keysOf(patientIds: Iterable<string>) {
    const found = new Map([...patientIds].map((id) => [id, this.keys.get(id)]));
    const missing = [...found].flatMap(([id, key]) => (key ? [] : [id]));
    if (missing.length === 0) return found;

    for (const row of await this.database.run(this.wrappedKeys, missing)) found.set(row.patientId, this.unwrap(row));
    return found;
  }

  private readonly wrappedKeys = (patientIds: string[]) =>
    this.db
      .selectFrom('patientKeys')
      .select(['patientId', 'healthServiceId', 'wrappedKey'])
      .where('patientId', '=', sql<string>`any(${patientIds}) ${plannedOnce}`);

  private unwrap({ patientId, healthServiceId, wrappedKey }: Omit<Tables['patientKeys'], 'numberDigest'>) {
    const entry = {
      key: createSecretKey(decrypt(this.keyring.keys.patientKeys, wrappedKey, patientId)),
      healthServiceId,
    };
    this.keys.set(patientId, entry);
    return entry;
  }
}

function visitSealed(value: unknown, visit: (sealed: string) => void): void {
  if (isSealed(value)) visit(value);
  else if (typeof value === 'object' && value) for (const field of Object.values(value)) visitSealed(field, visit);
}

function mapSealed(value: unknown, change: (sealed: string) => string): unknown {
  if (isSealed(value)) return change(value);
  if (typeof value !== 'object' || !value) return value;
  if (Array.isArray(value)) return value.map((item) => mapSealed(item, change));
  const copy: Record<string, unknown> = { ...value };
  for (const name in copy) copy[name] = mapSealed(copy[name], change);
  return copy;
}
