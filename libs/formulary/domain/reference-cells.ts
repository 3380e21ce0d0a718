import type { z } from 'zod';
import { REFERENCE_ROWS, cellOf, type Cell, type TableName } from '#formulary/contract';
import { headerKey } from '#kernel/tables';

export interface Field extends Cell {
  readonly name: string;
  /** Its column in a file. */
  readonly header: string;
  readonly schema: z.ZodType;
}

export function fieldsOf(table: TableName): Field[] {
  return Object.entries<z.ZodType>(REFERENCE_ROWS[table].shape).flatMap(([name, schema]) => {
    const cell = cellOf.get(schema);
    const header = name.replace(/(?<=[a-z])[A-Z]/g, (letter) => `_${letter}`).toLowerCase();
    return cell ? [{ ...cell, name, header, schema }] : [];
  });
}

const YES_NO: Partial<Record<string, boolean>> = {
  yes: true,
  y: true,
  true: true,
  1: true,
  no: false,
  n: false,
  false: false,
  0: false,
};

function asOption(text: string, options: readonly string[] = []): string {
  const key = options.includes('yellow') ? headerKey(text).replace('amber', 'yellow') : headerKey(text);
  return options.find((option) => headerKey(option) === key) ?? text;
}

function asIndication(text: string) {
  const [, indication = text, days] = /^(.*?)\s*:\s*(-?[\d.]+)(?:\s*days?)?$/is.exec(text) ?? [];
  return { indication, maxDays: days === undefined ? null : Number(days) };
}

/** What a cell's text stands for. Text that fits nothing is handed on as it is, for the field's schema to refuse. */
export function fromCell({ kind, options }: Cell, written: string): unknown {
  // An export puts an apostrophe before what a spreadsheet would run as a formula.
  const text = written.trim().replace(/^'(?=[-=+@])/, '');
  const items = text.split(/[;\n]/).flatMap((item) => item.trim() || []);
  switch (kind) {
    case 'text':
      return text ? asOption(text, options) : null;
    case 'yesNo':
      return text ? (YES_NO[text.toLowerCase()] ?? text) : false;
    case 'number':
      return /^-?(\d+|\d*\.\d+)(e-\d+)?$/i.test(text) ? Number(text) : text || null;
    case 'list':
      return items.map((item) => asOption(item, options));
    case 'indications':
      return items.map(asIndication);
    case 'links':
      return items.map((item) => {
        const [title = '', address = title] = item.split('|').map((part) => part.trim());
        return { title, address };
      });
  }
}

export function toCell(value: unknown): string {
  if (Array.isArray(value)) return value.map(toCell).join('; ');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  const { indication, maxDays, title, address } = (value ?? {}) as Partial<Record<string, string | number | null>>;
  if (indication) return maxDays ? `${indication}: ${maxDays}` : String(indication);
  return title ? `${title} | ${address}` : '';
}
