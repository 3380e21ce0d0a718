import { z } from 'zod';
import { optionalText, text } from '#kernel';

export interface Cell {
  readonly label: string;
  readonly kind: 'text' | 'list' | 'number' | 'yesNo' | 'indications' | 'links';
  readonly options?: readonly string[];
  readonly hint?: string;
}

/** How each field of a reference table is written as text. Files, exports and the editing form all follow it. */
export const cellOf = z.registry<Cell>();

function described<Schema extends z.ZodType>(schema: Schema, cell: Cell): Schema {
  cellOf.add<z.ZodType>(schema, cell);
  return schema;
}

/** A field that came after its table was released, so rows saved before then lack it. */
export function later<Schema extends z.ZodType>(schema: Schema) {
  const described = cellOf.get(schema);
  const optional = schema.optional();
  if (described) cellOf.add<z.ZodType>(optional, described);
  return optional;
}

const oneOf = <const Options extends readonly string[]>(options: Options) =>
  z.enum(options, { error: `Use one of ${options.join(', ')}` });
const several = <Item extends z.ZodType>(item: Item) => z.array(item).max(60, 'Give at most 60');

/** A page of Wardlight, or a web address. Nothing that could run script. */
export const address = text(500).regex(/^(https?:\/\/[^\s/]|\/(?![/\\]))\S*$/i, 'Start the address with https:// or /');

export const cell = {
  name: (label: string, maxLength = 200) => described(text(maxLength), { label, kind: 'text' }),
  text: (label: string, maxLength = 200, hint?: string) =>
    described(optionalText(maxLength), { label, kind: 'text', hint }),
  /** Rows that were saved before the column was added do not have it. */
  code: (label: string, shape: RegExp, error: string) =>
    described(text(20).regex(shape, error).nullish(), { label, kind: 'text' }),
  address: (label: string) => described(address.nullable(), { label, kind: 'text' }),
  yesNo: (label: string, hint?: string) =>
    described(z.boolean({ error: 'Use yes or no' }), { label, kind: 'yesNo', hint }),
  list: (label: string, hint?: string, item = text(100)) => described(several(item), { label, kind: 'list', hint }),
  number: (label: string, min: number, max: number, hint?: string) => {
    const error = `Enter a number from ${min} to ${max}`;
    return described(z.number({ error }).min(min, error).max(max, error).nullable(), { label, kind: 'number', hint });
  },
  /** Rows that were saved before the column was added do not have it. */
  laterNumber: (label: string, min: number, max: number, hint?: string) => {
    const error = `Enter a number from ${min} to ${max}`;
    return described(z.number({ error }).min(min, error).max(max, error).nullish(), { label, kind: 'number', hint });
  },
  choice: <const Options extends readonly string[]>(label: string, options: Options) =>
    described(oneOf(options), { label, kind: 'text', options }),
  optionalChoice: <const Options extends readonly string[]>(label: string, options: Options, hint?: string) =>
    described(oneOf(options).nullable(), { label, kind: 'text', options, hint }),
  choices: <const Options extends readonly string[]>(label: string, options: Options) =>
    described(several(oneOf(options)), { label, kind: 'list', options, hint: `Any of ${options.join('; ')}` }),
  indications: (label: string) => {
    const error = 'Give each duration as a whole number of days, from 1 to 1825';
    const maxDays = z.int({ error }).min(1, error).max(1825, error).nullable();
    const hint = 'Each with its most days, if it has a limit: Cellulitis: 5; Endocarditis';
    return described(several(z.object({ indication: text(200), maxDays })), { label, kind: 'indications', hint });
  },
  links: (label: string) =>
    described(several(z.object({ title: text(200), address })), { label, kind: 'links', hint: 'Title | address' }),
};
