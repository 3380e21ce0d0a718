import type { z } from 'zod';

/** Undefined if there is no text, or if it is not JSON that fits the schema. */
export function readJson<Schema extends z.ZodType>(text: string | null, schema: Schema) {
  try {
    return schema.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}

export function readStored<Schema extends z.ZodType>(storage: Storage, key: string, schema: Schema) {
  return readJson(storage.getItem(key), schema);
}
