import { z } from 'zod';

const personalFields = z.registry();

/** What a personal field reads as once its patient's key has been destroyed. */
export const ERASED = '[erased]';

/**
 * An event field that identifies a patient or tells of one in free text. It is encrypted with that patient's key
 * before it reaches the log, and projections carry it along still encrypted.
 */
export const personal = z.string().register(personalFields);

/** A copy of `value` with `change` applied to each field that `schema` marks as personal. */
export function mapPersonal(schema: z.core.$ZodType, value: unknown, change: (text: string) => string): unknown {
  if (value === null || value === undefined) return value;
  if (personalFields.has(schema)) return change(value as string);
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional) {
    return mapPersonal(schema.unwrap(), value, change);
  }
  if (schema instanceof z.ZodArray) {
    return (value as unknown[]).map((item) => mapPersonal(schema.element, item, change));
  }
  if (schema instanceof z.ZodUnion) {
    const option = schema.options.find((candidate) => z.safeParse(candidate, value).success);
    return option ? mapPersonal(option, value, change) : value;
  }
  if (schema instanceof z.ZodObject) {
    const shape: z.core.$ZodShape = schema.shape;
    const fields = Object.entries(value).map(([name, field]: [string, unknown]) => {
      const fieldSchema = shape[name];
      return [name, fieldSchema ? mapPersonal(fieldSchema, field, change) : field];
    });
    return Object.fromEntries(fields);
  }
  // Passing over a container that this walk does not know could leave a personal field inside it in clear.
  if (typeof value === 'object' || schema._zod.parent === personal) {
    throw new TypeError(`Events cannot hold this ${schema._zod.def.type}: use objects, arrays and plain "personal".`);
  }
  return value;
}
