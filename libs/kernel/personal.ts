import { z } from 'zod';

/** What a personal field reads as once its patient's key has been destroyed. */
export const ERASED = '[erased]';

/** A check that passes everything. Zod copies a string's checks into each schema that is made from it. */
const MARK = z.check<string>(() => undefined);

/**
 * An event field that identifies a patient or tells of one in free text. It is encrypted with that patient's key
 * before it reaches the log, and projections carry it along still encrypted.
 */
export const personal = z.string().check(MARK);

type Schema = z.core.$ZodType;

export const isPersonal = (schema: Schema): boolean => schema._zod.def.checks?.includes(MARK) ?? false;

/** These leave a value in the place, and of the kind, that the schema inside them describes. */
const WRAPPERS = ['optional', 'nullable', 'nonoptional', 'default', 'prefault', 'catch', 'readonly'];

const isWrapper = (schema: Schema): schema is z.core.$ZodOptional => WRAPPERS.includes(schema._zod.def.type);

const schemasIn = (def: object): Schema[] =>
  Object.values<unknown>({ ...def })
    .flat()
    .filter((part) => part instanceof z.core.$ZodType);

/** The schemas that a schema's checks apply, as `z.property` does. */
const checkedBy = (schema: Schema) => schema._zod.def.checks?.flatMap((check) => schemasIn(check._zod.def)) ?? [];

/** The schemas directly inside one of any kind, so that a kind that is new to zod hides nothing. */
function partsOf(schema: Schema): Schema[] {
  if (schema instanceof z.core.$ZodLazy) return [schema._zod.innerType];
  const fields = schema instanceof z.core.$ZodObject ? Object.values(schema._zod.def.shape) : [];
  return [...schemasIn(schema._zod.def), ...fields, ...checkedBy(schema)];
}

function everyPartOf(schema: Schema): Schema[] {
  const found = new Set([schema]);
  for (const each of found) for (const part of partsOf(each)) found.add(part);
  return [...found];
}

/** Of the schemas directly inside one, those that `mapPersonal` does not follow. */
function unfollowedIn(schema: Schema): Schema[] {
  if (schema instanceof z.core.$ZodObject) return [schema._zod.def.catchall ?? [], checkedBy(schema)].flat();
  const isFollowed = isWrapper(schema) || schema instanceof z.core.$ZodArray || schema instanceof z.core.$ZodUnion;
  return isFollowed ? checkedBy(schema) : partsOf(schema);
}

/** Throws if `schema` has a personal field where it would be stored in clear. */
export function assertSealable(schema: Schema, eventType: string): void {
  const hider = everyPartOf(schema).find((each) => unfollowedIn(each).flatMap(everyPartOf).some(isPersonal));
  if (!hider) return;
  throw new TypeError(
    `${eventType} has a personal field inside a zod ${hider._zod.def.type}, where it cannot be encrypted. Use named fields, arrays and unions.`,
  );
}

/** What `value` may be, with wrappers and unions taken off. */
function alternatives(schema: Schema, value: unknown): Schema[] {
  if (isWrapper(schema)) return alternatives(schema._zod.def.innerType, value);
  if (!(schema instanceof z.core.$ZodUnion)) return [schema];
  const { options } = schema._zod.def;
  // An option need not take its own output, so one that does not fit is ruled out only by a discriminator.
  const isDiscriminated = schema instanceof z.core.$ZodDiscriminatedUnion;
  const fitting = isDiscriminated ? options.filter((option) => z.safeParse(option, value).success) : [];
  return (fitting.length > 0 ? fitting : options).flatMap((option) => alternatives(option, value));
}

const holders = new WeakMap<Schema, boolean>();

function holdsPersonal(schema: Schema): boolean {
  const holds = holders.get(schema) ?? everyPartOf(schema).some(isPersonal);
  holders.set(schema, holds);
  return holds;
}

function mapAmong(schemas: Schema[], value: unknown, change: (text: string) => string): unknown {
  if (typeof value !== 'string' && (typeof value !== 'object' || value === null)) return value;
  if (!schemas.some(holdsPersonal)) return value;
  const possible = schemas.flatMap((schema) => alternatives(schema, value));
  if (typeof value === 'string') return possible.some(isPersonal) ? change(value) : value;
  if (Array.isArray(value)) {
    const elements = possible.flatMap((each) => (each instanceof z.core.$ZodArray ? [each._zod.def.element] : []));
    return value.map((item) => mapAmong(elements, item, change));
  }
  const shapes = possible.flatMap((each) => (each instanceof z.core.$ZodObject ? [each._zod.def.shape] : []));
  if (shapes.length === 0) return value;
  const fieldsNamed = (name: string) => shapes.flatMap((shape) => (Object.hasOwn(shape, name) && shape[name]) || []);
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [name, mapAmong(fieldsNamed(name), field, change)]),
  );
}

/**
 * A copy of `value` with `change` applied to each personal field. `schema` must have passed `assertSealable`. In a
 * union with no discriminator, a field is personal if any option says so.
 */
export const mapPersonal = (schema: Schema, value: unknown, change: (text: string) => string): unknown =>
  mapAmong([schema], value, change);
