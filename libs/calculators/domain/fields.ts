import { z } from 'zod';
import { formatNumber, keysOf } from '#kernel';

/** One input of a calculator: how it is checked, and enough about it to draw it. */
export type Field<Schema extends z.ZodType = z.ZodType> = { readonly label: string; readonly schema: Schema } & (
  | { readonly kind: 'number'; readonly unit: string; readonly isOptional?: boolean }
  | { readonly kind: 'choice'; readonly options: Record<string, string>; readonly initial?: string }
  | { readonly kind: 'flag' }
  | { readonly kind: 'set'; readonly options: Record<string, string> }
  | { readonly kind: 'list'; readonly fields: Fields; readonly maxItems: number }
);

export interface Fields {
  readonly [name: string]: Field;
}
export type ShapeOf<F extends Fields> = { [Name in keyof F]: F[Name]['schema'] };

export const schemaOf = <F extends Fields>(fields: F) =>
  z.object(Object.fromEntries(Object.entries(fields).map(([name, { schema }]) => [name, schema])) as ShapeOf<F>);

/** The ranges are of what is possible. `slip` names the likely cause of a value outside them, such as another unit. */
export function amount(unit: string, min: number, max: number, slip?: (value: number) => string | false) {
  const range = `Enter ${formatNumber(min, 2)} to ${formatNumber(max, 2)} ${unit}`.trim();
  const error = ({ input }: { input: unknown }) => {
    const cause = typeof input === 'number' && slip?.(input);
    return cause ? `${range}. ${cause}` : range;
  };
  return z.number({ error }).min(min, { error }).max(max, { error });
}

export const numberField = (label: string, ...[unit, ...range]: Parameters<typeof amount>) =>
  ({ kind: 'number', label, unit, schema: amount(unit, ...range) }) as const;

export const optional = (field: ReturnType<typeof numberField>) =>
  ({ ...field, isOptional: true, schema: field.schema.nullish().transform((value) => value ?? null) }) as const;

export function choice<Option extends string>(
  label: string,
  options: Record<Option, string>,
  initial?: NoInfer<Option>,
) {
  const one = z.enum(keysOf(options), { error: `Choose ${Object.keys(options).join(' or ')}` });
  const schema: z.ZodType<Option> = initial ? one.default(initial as never) : one;
  return { kind: 'choice', label, options, initial, schema } as const;
}

export const flagField = (label: string) =>
  ({ kind: 'flag', label, schema: z.boolean({ error: 'Send true or false' }).default(false) }) as const;

/** Any number of `options`, each counted once. */
export function setField<Option extends string>(label: string, options: Record<Option, string>) {
  const schema = z
    .array(z.enum(keysOf(options)))
    .max(100)
    .default([])
    .transform((chosen) => [...new Set(chosen)] as Option[]);
  return { kind: 'set', label, options, schema } as const;
}

export const listField = <F extends Fields>(label: string, fields: F, maxItems: number) =>
  ({
    kind: 'list',
    label,
    fields,
    maxItems,
    schema: z.array(schemaOf(fields), { error: 'Add at least one' }).min(1, 'Add at least one').max(maxItems),
  }) as const;
