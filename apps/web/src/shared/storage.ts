import type { z } from 'zod';

/** Undefined if nothing is stored, or if what is stored does not fit the schema. */
export function readStored<Schema extends z.ZodType>(storage: Storage, key: string, schema: Schema) {
  try {
    return schema.parse(JSON.parse(storage.getItem(key) ?? ''));
  } catch {
    return undefined;
  }
}
