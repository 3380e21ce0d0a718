import { z } from 'zod';
import type { CellReader } from './cells.js';

export interface Column<Value = unknown, Required extends boolean = boolean> {
  /** The first is the documented header; the rest are synonyms. Case, spaces and punctuation do not matter. */
  readonly headers: readonly [string, ...string[]];
  readonly read: CellReader<Value>;
  readonly required: Required;
}

export const required = <Value>(read: CellReader<Value>, ...headers: [string, ...string[]]): Column<Value, true> => ({
  headers,
  read,
  required: true,
});

export const optional = <Value>(read: CellReader<Value>, ...headers: [string, ...string[]]): Column<Value, false> => ({
  headers,
  read,
  required: false,
});

export type Columns = Record<string, Column>;

export type Values<C extends Columns> = {
  [Field in keyof C]: C[Field] extends Column<infer Value, infer Required>
    ? Required extends true
      ? Value
      : Value | null
    : never;
};

/** `row` is the number that a spreadsheet shows beside it. `column` is null when the whole row is at fault. */
export const rejectedRow = z.object({ row: z.int(), column: z.string().nullable(), reason: z.string() });
export type RejectedRow = z.infer<typeof rejectedRow>;

/** An uploader's choice: the documented column that a file's header means, or null to ignore it. */
export const mappedColumn = z.object({ header: z.string(), column: z.string().nullable() });
export type MappedColumn = z.infer<typeof mappedColumn>;

export const headerKey = (header: string) => header.toLowerCase().replace(/[^\p{L}\d]/gu, '');

export const documentedHeaders = (columns: Columns) => Object.values(columns).map(({ headers }) => headers[0]);
