import type { RejectedRow } from '#intake/contract';
import { Refusal, isPrintable, keysOf, plural } from '#kernel';
import { BadCell, Cells, type CellReader, type Conventions } from './cells.js';

export type { Conventions };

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

type Columns = Record<string, Column>;

export type Values<C extends Columns> = {
  [Field in keyof C]: C[Field] extends Column<infer Value, infer Required>
    ? Required extends true
      ? Value
      : Value | null
    : never;
};

export type TableRow<C extends Columns> =
  | { readonly row: number; readonly values: Values<C>; readonly rejection?: undefined }
  /** `values` holds the cells that could be read. */
  | { readonly row: number; readonly values: Partial<Values<C>>; readonly rejection: RejectedRow };

const HEADER_WITHIN_ROWS = 50;

const headerKey = (header: string) => header.toLowerCase().replace(/[^\p{L}\d]/gu, '');
/** Invisible characters come along when cells are copied, and would make two equal numbers differ. */
const tidy = (cell: string) =>
  cell
    .replace(/\p{Cf}/gu, '')
    .normalize()
    .trim();

export const refuseFile = (code: string, cause: string, status?: number) =>
  new Refusal(code, `${cause} Nothing was recorded.`, status);

/** Reads the rows of any kind of upload: finds the header, skips what is not data, and checks every cell. */
export class TableReader<C extends Columns> {
  /** Headers that match no column. */
  ignoredColumns: string[] = [];
  private readonly positions = new Map<string, number>();
  private header: string[] | undefined;
  private readonly cells: Cells;
  private readonly fieldByHeader: Map<string, string>;

  constructor(
    private readonly columns: C,
    conventions: Conventions,
    private readonly maxRows: number,
  ) {
    this.cells = new Cells(conventions);
    this.fieldByHeader = new Map(
      Object.entries(columns).flatMap(([field, { headers }]) => headers.map((header) => [headerKey(header), field])),
    );
  }

  has(field: keyof C & string): boolean {
    return this.positions.has(field);
  }

  /** Throws a `Refusal` when the file as a whole cannot be trusted, which may be known only after its last row. */
  async *read(sheet: AsyncIterable<string[]> | Iterable<string[]>): AsyncIterable<TableRow<C>> {
    const aboveHeader: string[][] = [];
    let row = 0;
    for await (const untidy of sheet) {
      if (++row > this.maxRows) {
        throw refuseFile('TOO_MANY_ROWS', `The file has more than ${plural(this.maxRows, 'row')}. Send it in parts.`);
      }
      const cells = untidy.map(tidy);
      if (cells.every((cell) => cell === '')) continue;
      if (this.missingFrom(cells).length === 0) this.takeHeader(cells, row);
      else if (this.header) yield this.readRow(cells, row, this.header);
      else if (aboveHeader.push(cells) === HEADER_WITHIN_ROWS) break;
    }
    if (!this.header) throw this.noHeaderIn(aboveHeader);
    this.refuseSwappedDates();
  }

  private missingFrom(cells: string[]): string[] {
    const fields = new Set(
      cells.map((cell) => (cell.length < 50 ? this.fieldByHeader.get(headerKey(cell)) : undefined)),
    );
    return Object.entries(this.columns).flatMap(([field, column]) =>
      column.required && !fields.has(field) ? [column.headers[0]] : [],
    );
  }

  private takeHeader(cells: string[], row: number): void {
    if (this.header) {
      const spelling = (header: string[]) => header.map(headerKey).join().replace(/,+$/, '');
      if (spelling(cells) === spelling(this.header)) return;
      throw refuseFile('HEADER_CHANGES', `Row ${row} starts a second table with other columns. Upload each by itself.`);
    }
    this.header = cells;
    for (const [position, header] of cells.entries()) {
      const field = this.fieldByHeader.get(headerKey(header));
      const rival = field && cells[this.positions.get(field) ?? -1];
      if (rival) throw refuseFile('COLUMN_TWICE', `The columns "${rival}" and "${header}" mean the same. Remove one.`);
      if (field) this.positions.set(field, position);
      else if (header) this.ignoredColumns.push(header);
    }
  }

  private readRow(cells: string[], row: number, header: string[]): TableRow<C> {
    const values: Record<string, unknown> = {};
    let rejection: RejectedRow | undefined;
    if (cells.slice(header.length).some(Boolean)) {
      rejection = {
        row,
        column: null,
        reason: 'This row has more cells than the header. Put quotes around text with commas',
      };
    }
    for (const [field, column] of Object.entries(this.columns)) {
      const value = this.readCell(column, cells[this.positions.get(field) ?? -1]);
      if (value instanceof BadCell) rejection ??= { row, column: column.headers[0], reason: value.reason };
      else values[field] = value;
    }
    return { row, values, rejection } as TableRow<C>;
  }

  private readCell(column: Column, text = ''): unknown {
    if (!isPrintable(text)) return new BadCell('This holds an unprintable character');
    const value = text === '' ? null : column.read(text, this.cells);
    return value === null && column.required ? new BadCell('This is required') : value;
  }

  private noHeaderIn(rows: string[][]): Refusal {
    const [closest = this.missingFrom([])] = rows
      .map((row) => this.missingFrom(row))
      .sort((a, b) => a.length - b.length);
    const known = keysOf(this.columns).map((field) => this.columns[field]?.headers[0]);
    return refuseFile(
      'COLUMN_MISSING',
      `No header row has the ${closest.length === 1 ? 'column' : 'columns'} ${closest.join(' and ')}. ` +
        `The columns that can be read are ${known.join(', ')}.`,
    );
  }

  /** If some dates work only the other way round and none prove this way, those that did read are wrong too. */
  private refuseSwappedDates(): void {
    const { swappedDate, orderIsProven, conventions } = this.cells;
    if (!swappedDate || orderIsProven) return;
    const [seems, remedy] = conventions.monthFirst ? ['day', 'Switch off'] : ['month', 'If so, choose'];
    throw refuseFile(
      'DATE_ORDER',
      `The dates seem to have the ${seems} first, such as "${swappedDate}". ${remedy} "month first" (monthFirst=true).`,
    );
  }
}
