import { z } from 'zod';
import { isPrintable } from '../fields.js';

export const MAX_RICH_TEXT_CHARACTERS = 20_000;
const MAX_OPS = 2000;

/** The specification's inline styles. Its fourth, bold, is an ordinary format. */
export const TEXT_STYLES = { treatmentNumber: 'Treatment number', andOr: 'And/or', subtext: 'Subtext' };

/** A web or mail address, or a page of Wardlight. Nothing that could run script. */
export const isSafeLink = (address: string) =>
  address.length <= 2000 && isPrintable(address) && /^(https?:\/\/[^\s/]|mailto:|\/(?![/\\]))\S*$/i.test(address);

const formats = z.strictObject({
  bold: z.literal(true).optional(),
  italic: z.literal(true).optional(),
  underline: z.literal(true).optional(),
  script: z.enum(['sub', 'super']).optional(),
  textStyle: z.enum(['treatmentNumber', 'andOr', 'subtext']).optional(),
  link: z.string().refine(isSafeLink, 'Start a link with https://, mailto: or /').optional(),
  // These three belong to the line break that ends a line.
  header: z.literal([1, 2]).optional(),
  list: z.enum(['bullet', 'ordered']).optional(),
  indent: z.int().min(1).max(4).optional(),
});
export type Formats = z.infer<typeof formats>;
export const RICH_TEXT_FORMATS = Object.keys(formats.shape);

const op = z.strictObject({
  insert: z
    .string({ error: 'Rich text holds only text' })
    .min(1)
    .refine(isPrintable, 'Remove the unprintable character'),
  attributes: formats.optional(),
});

/** A Quill Delta that holds only text and a fixed set of formats. It is never stored or rendered as HTML. */
export const richText = z
  .object({ ops: z.array(op).max(MAX_OPS, 'This has too many changes of format. Shorten it') })
  .refine(
    ({ ops }) => ops.reduce((length, { insert }) => length + insert.length, 0) <= MAX_RICH_TEXT_CHARACTERS,
    `Use at most ${MAX_RICH_TEXT_CHARACTERS} characters`,
  );
export type RichText = z.infer<typeof richText>;

export const EMPTY_RICH_TEXT: RichText = { ops: [] };

export const richTextOf = (text: string): RichText => (text ? { ops: [{ insert: `${text}\n` }] } : EMPTY_RICH_TEXT);

const [FLAT, RAISED] = ['0123456789+-−()n', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾ⁿ'];

/** A power must never join the digits before it: 10⁹ is not 109. The ending of 1st, or a trade mark, needs no sign. */
const raised = (text: string) =>
  text.replace(/\S+/g, (word) => {
    if (/^(st|nd|rd|th|[®™©*†‡°⁰¹²³⁴-⁻]+)$/.test(word)) return word;
    const signs = Array.from(word, (sign) => RAISED[FLAT.indexOf(sign)]);
    return signs.includes(undefined) ? `^(${word})` : signs.join('');
  });

export const plainTextOf = ({ ops }: RichText) =>
  ops
    .map(({ insert, attributes }) => (attributes?.script === 'super' ? raised(insert) : insert))
    .join('')
    .trim();

/** Keeps what it can of any Delta, such as a paste: its text, and those of its formats that are allowed. */
export function tidyRichText(ops: readonly { insert?: unknown; attributes?: Record<string, unknown> }[]): RichText {
  const kept = ops.flatMap(({ insert, attributes = {} }) => {
    const text = typeof insert === 'string' ? insert.replace(/[^\P{Cc}\t\n]|\p{Cs}/gu, '') : '';
    const allowed = Object.entries(attributes)
      .map(([name, value]): [string, unknown] => [name, name === 'header' && Number(value) > 2 ? 2 : value])
      .filter(([name, value]) => formats.safeParse({ [name]: value }).success);
    if (!text) return [];
    return [allowed.length > 0 ? { insert: text, attributes: Object.fromEntries(allowed) } : { insert: text }];
  });
  return plainTextOf({ ops: kept }) ? { ops: kept } : EMPTY_RICH_TEXT;
}

export interface Line {
  readonly runs: { readonly text: string; readonly formats: Formats }[];
  readonly formats: Formats;
}

/** The document line by line, which is how a page or a PDF draws it. */
export function linesOf({ ops }: RichText): Line[] {
  const lines: Line[] = [];
  let runs: Line['runs'] = [];
  for (const { insert, attributes = {} } of ops) {
    for (const piece of insert.split(/(\n)/).filter(Boolean)) {
      if (piece !== '\n') {
        runs.push({ text: piece, formats: attributes });
        continue;
      }
      lines.push({ runs, formats: attributes });
      runs = [];
    }
  }
  return runs.length > 0 ? [...lines, { runs, formats: {} }] : lines;
}
