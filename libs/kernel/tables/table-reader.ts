import { plural } from '../collections.js';
import { isPrintable } from '../fields.js';
import type { Refusal } from '../refusal.js';
import { BadCell, Cells, type Conventions } from './cells.js';
import { documentedHeaders, headerKey, refuseFile } from './columns.js';
import type { Column, Columns, MappedColumn, RejectedRow, Values } from './columns.js';

export type Sheet = AsyncIterable<string[]> | Iterable<string[]>;

export type TableRow<C extends Columns> = { readonly row: number; readonly cells: readonly string[] } & (
  | { readonly values: Values<C>; readonly rejection?: undefined }
  /** `values` holds the cells that could be read. */
  | { readonly values: Partial<Values<C>>; readonly rejection: RejectedRow }
);

const HEADER_WITHIN_ROWS = 50;
const LONGEST_HEADER = 100;

/** Invisible characters come along when cells are copied, and would make two equal numbers differ. */
const tidy = (cell: string) =>
  (/[^ -~]/.test(cell)
    ? cell
        .replace(/\p{Cf}/gu, '')
        .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
        .normalize()
    : cell
  )
    .trim()
    .replace(/^="(.*)"$/, '$1');

/** Reads the rows of any kind of upload: finds the header, skips what is not data, and checks every cell. */
export class TableReader<C extends Columns> {
  /** Headers that match no column. */
  readonly ignoredColumns: string[] = [];
  /** The file's header row; or, after a refusal for a missing column, the row most like one. */
  header: string[] = [];
  private hasHeader = false;
  private readonly positions = new Map<string, number>();
  private readonly cells: Cells;
  private readonly fields: [string, Column][];
  private readonly fieldByHeader: Map<string, string>;

  constructor(
    private readonly columns: C,
    conventions: Conventions,
    private readonly maxRows: number,
    private readonly mapping: readonly MappedColumn[] = [],
  ) {
    this.cells = new Cells(conventions);
    this.fields = Object.entries(columns);
    this.fieldByHeader = new Map(
      this.fields.flatMap(([field, { headers }]) => headers.map((header) => [headerKey(header), field])),
    );
    for (const { header, column } of mapping) {
      const [field] = this.fields.find(([, { headers }]) => headers[0] === column) ?? [];
      if (field) this.fieldByHeader.set(headerKey(header), field);
      else this.fieldByHeader.delete(headerKey(header));
    }
  }

  has(field: keyof C & string): boolean {
    return this.positions.has(field);
  }

  /** Each of the file's headers, with the documented column that it is read as. */
  get mapped(): MappedColumn[] {
    return this.header.filter(Boolean).map((header) => ({
      header,
      column: this.ignoredColumns.includes(header)
        ? null
        : (this.columns[this.fieldOf(header) ?? '']?.headers[0] ?? null),
    }));
  }

  /** Throws a `Refusal` when the file as a whole cannot be trusted, which may be known only after its last row. */
  async *read(sheet: Sheet): AsyncIterable<TableRow<C>> {
    const aboveHeader: string[][] = [];
    let row = 0;
    for await (const untidy of sheet) {
      if (++row > this.maxRows + HEADER_WITHIN_ROWS) {
        const cause = `The file has more than ${plural(this.maxRows, 'row')}. Send it in parts.`;
        throw refuseFile('TOO_MANY_ROWS', cause, 413);
      }
      const cells = untidy.map(tidy);
      if (cells.every((cell) => cell === '')) continue;
      if (this.isHeader(cells)) this.takeHeader(cells, row);
      else if (this.hasHeader) yield this.readRow(cells, row);
      else if (aboveHeader.push(cells) === HEADER_WITHIN_ROWS) break;
    }
    if (!this.hasHeader) throw this.noHeaderIn(aboveHeader);
    this.cells.refuseIfAmbiguous();
  }

  private fieldOf(cell: string): string | undefined {
    return cell.length <= LONGEST_HEADER ? this.fieldByHeader.get(headerKey(cell)) : undefined;
  }

  private isHeader(cells: string[]): boolean {
    // Most rows of data are told from a header by their first cell alone, which saves looking up the others.
    if (this.hasHeader && /^\d/.test(cells[0] ?? '') && cells[0] !== this.header[0]) return false;
    return this.missingFrom(cells).length === 0;
  }

  private missingFrom(cells: string[]): string[] {
    const fields = new Set(cells.map((cell) => this.fieldOf(cell)));
    return this.fields.flatMap(([field, column]) => (column.required && !fields.has(field) ? [column.headers[0]] : []));
  }

  private takeHeader(cells: string[], row: number): void {
    if (this.hasHeader) {
      const spelling = (header: string[]) => header.map(headerKey).join().replace(/,+$/, '');
      if (spelling(cells) === spelling(this.header)) return;
      throw refuseFile('HEADER_CHANGES', `Row ${row} starts a second table with other columns. Upload each by itself.`);
    }
    [this.header, this.hasHeader] = [cells, true];
    const isChosen = (header: string) => this.mapping.some((each) => headerKey(each.header) === headerKey(header));
    const chosenFields = new Set(cells.filter(isChosen).map((header) => this.fieldOf(header)));
    for (const [position, header] of cells.entries()) {
      // What the uploader chose for a column displaces a header that merely looks like it.
      const field = chosenFields.has(this.fieldOf(header)) && !isChosen(header) ? undefined : this.fieldOf(header);
      const rival = field && cells[this.positions.get(field) ?? -1];
      if (rival) throw refuseFile('COLUMN_TWICE', `The columns "${rival}" and "${header}" mean the same. Remove one.`);
      if (field) this.positions.set(field, position);
      else if (header) this.ignoredColumns.push(header);
    }
  }

  private readRow(cells: string[], row: number): TableRow<C> {
    const values: Record<string, unknown> = {};
    let rejection: RejectedRow | undefined;
    if (cells.slice(this.header.findLastIndex(Boolean) + 1).some(Boolean)) {
      const reason = 'This row has more cells than the header. Put quotes around text with commas';
      rejection = { row, column: null, reason };
    }
    for (const [field, column] of this.fields) {
      const value = this.readCell(column, cells[this.positions.get(field) ?? -1]);
      if (value instanceof BadCell) rejection ??= { row, column: column.headers[0], reason: value.reason };
      else values[field] = value;
    }
    return { row, cells, values, rejection } as TableRow<C>;
  }

  private readCell(column: Column, text = ''): unknown {
    if (!isPrintable(text)) return new BadCell('This holds an unprintable character');
    if (/^#(DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|#{3,})$/.test(text))
      return new BadCell(`This is a spreadsheet's error, ${text}`);
    const value = text === '' ? null : column.read(text, this.cells);
    return value === null && column.required ? new BadCell('This is required') : value;
  }

  private noHeaderIn(rows: string[][]): Refusal {
    const filled = (cells: string[]) => cells.filter(Boolean).length;
    const widest = Math.max(0, ...rows.map(filled));
    const candidates = rows.filter((cells) => filled(cells) > widest / 2);
    this.header = candidates.sort((a, b) => this.missingFrom(a).length - this.missingFrom(b).length)[0] ?? [];
    const missing = this.missingFrom(this.header);
    return refuseFile(
      'COLUMN_MISSING',
      `No header row has the ${missing.length === 1 ? 'column' : 'columns'} ${missing.join(' and ')}. ` +
        `The columns that can be read are ${documentedHeaders(this.columns).join(', ')}.`,
    );
  }
}
