import { plural } from '../collections.js';
import { isPrintable } from '../fields.js';
import type { Refusal } from '../refusal.js';
import { BadCell, Cells, quoted, type Conventions } from './cells.js';
import {
  documentedHeaders,
  headerKey,
  type Column,
  type Columns,
  type MappedColumn,
  type RejectedRow,
  type Values,
} from './columns.js';
import { joinDateAndTime } from './date-and-time.js';
import { Headers, type Position } from './headers.js';
import { refuseFile } from './refuse-file.js';

/** Rows that can be gone through more than once. A text file's `delimiter` is known once it has given a row. */
export type Sheet = (AsyncIterable<string[]> | Iterable<string[]>) & { readonly delimiter?: string };

export const REQUIRED = 'This is required';

/** `rejection` is the first of the `faults`. */
export type TableRow<C extends Columns> = {
  readonly row: number;
  readonly cells: readonly string[];
  readonly faults: readonly RejectedRow[];
} & (
  | { readonly values: Values<C>; readonly rejection?: undefined }
  /** `values` holds the cells that could be read. */
  | { readonly values: Partial<Values<C>>; readonly rejection: RejectedRow }
);

const HEADER_WITHIN_ROWS = 50;
/** A spreadsheet may save blank rows down to its last. */
const ROWS_IN_A_SPREADSHEET = 1_048_576;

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

const WHOLE_SERIAL = /^\d{5}$/;

async function timedSerialsIn(sheet: Sheet): Promise<Set<number>> {
  const positions = new Set<number>();
  for await (const cells of sheet) {
    for (const [at, cell] of cells.entries()) if (/^\s*\d{5}[.,]0*[1-9]\d*\s*$/.test(cell)) positions.add(at);
  }
  return positions;
}

/** Reads the rows of any kind of upload: finds the header, skips what is not data, and checks every cell. */
export class TableReader<C extends Columns> {
  /** Headers that match no column. */
  readonly ignoredColumns: string[] = [];
  /** The file's header row; or, after a refusal for a missing column, the row most like one. */
  header: string[] = [];
  private hasHeader = false;
  private positions = new Map<string, Position>();
  /** The positions of the columns in which some day number has a fraction. It is looked for only when it matters. */
  private timedSerials: ReadonlySet<number> | undefined;
  private readonly cells: Cells;
  private readonly fields: [string, Column][];
  private readonly headers: Headers;

  constructor(
    private readonly columns: C,
    conventions: Conventions,
    private readonly maxRows: number,
    mapping: readonly MappedColumn[] = [],
  ) {
    this.cells = new Cells(conventions);
    this.fields = Object.entries(columns);
    this.headers = new Headers(columns, mapping);
  }

  has(field: keyof C & string): boolean {
    return this.positions.has(field);
  }

  /** Each of the file's headers, with the documented column that it is read as. */
  get mapped(): MappedColumn[] {
    return this.header.flatMap((header, at) => {
      const field = this.positions.size > 0 ? this.fieldAt(at) : this.headers.fieldOf(header);
      return header ? [{ header, column: this.columns[field ?? '']?.headers[0] ?? null }] : [];
    });
  }

  /** Throws a `Refusal` when the file as a whole cannot be trusted, which may be known only after its last row. */
  async *read(sheet: Sheet): AsyncIterable<TableRow<C>> {
    const aboveHeader: string[][] = [];
    let [row, filled] = [0, 0];
    for await (const untidy of sheet) {
      const cells = untidy.map(tidy);
      const isBlank = cells.every((cell) => cell === '');
      if (!isBlank) filled++;
      if (++row > this.maxRows + ROWS_IN_A_SPREADSHEET || filled > this.maxRows + HEADER_WITHIN_ROWS) {
        const cause = `The file has more than ${plural(this.maxRows, 'row')}. Send it in parts.`;
        throw refuseFile('TOO_MANY_ROWS', cause, 413);
      }
      if (isBlank) continue;
      if (this.isHeader(cells)) this.takeHeader(cells, row);
      else if (this.hasHeader) {
        if (!this.timedSerials && this.hasWholeSerial(cells)) this.timedSerials = await timedSerialsIn(sheet);
        yield this.readRow(cells, row);
      } else if (aboveHeader.push(cells) === HEADER_WITHIN_ROWS) break;
    }
    if (!this.hasHeader) throw this.noHeaderIn(aboveHeader);
    this.cells.refuseIfAmbiguous(sheet.delimiter);
  }

  private fieldAt(position: number): string | undefined {
    return [...this.positions].find(([, { at, timeAt }]) => position === at || position === timeAt)?.[0];
  }

  private hasWholeSerial(cells: string[]): boolean {
    return this.fields.some(
      ([field, { read }]) => read.holdsTime && WHOLE_SERIAL.test(cells[this.positions.get(field)?.at ?? -1] ?? ''),
    );
  }

  private isHeader(cells: string[]): boolean {
    // Most rows of data are told from a header by their first cell alone, which saves looking up the others.
    if (this.hasHeader && /^[a-z]{0,3}\d/i.test(cells[0] ?? '') && cells[0] !== this.header[0]) return false;
    return this.headers.missingFrom(cells).length === 0;
  }

  private takeHeader(cells: string[], row: number): void {
    if (this.hasHeader) {
      const spelling = (header: string[]) => header.map(headerKey).join().replace(/,+$/, '');
      if (spelling(cells) === spelling(this.header)) return;
      throw refuseFile('HEADER_CHANGES', `Row ${row} starts a second table with other columns. Upload each by itself.`);
    }
    [this.header, this.hasHeader] = [cells, true];
    this.positions = this.headers.positionsIn(cells);
    this.ignoredColumns.push(...cells.filter((header, at) => header && !this.fieldAt(at)));
  }

  private readRow(cells: string[], row: number): TableRow<C> {
    const values: Record<string, unknown> = {};
    const faults: RejectedRow[] = [];
    if (cells.slice(this.header.findLastIndex(Boolean) + 1).some(Boolean)) {
      const reason =
        'This row has more cells than the header. Clear any stray cell, and put quotes around text with commas';
      faults.push({ row, column: null, reason });
    }
    for (const [field, column] of this.fields) {
      const text = this.textOf(column, cells, this.positions.get(field));
      const value = text instanceof BadCell ? text : this.readCell(column, text);
      if (value instanceof BadCell) faults.push({ row, column: column.headers[0], reason: value.reason });
      else values[field] = value;
    }
    return { row, cells, values, faults, rejection: faults[0] } as TableRow<C>;
  }

  private textOf({ read }: Column, cells: string[], position: Position | undefined): string | BadCell {
    if (!position) return '';
    const text = cells[position.at] ?? '';
    if (position.timeAt !== undefined) return joinDateAndTime(text, cells[position.timeAt] ?? '', this.cells);
    // Among day numbers that have times, a whole one is midnight.
    return read.holdsTime && this.timedSerials?.has(position.at) && WHOLE_SERIAL.test(text) ? `${text}.0` : text;
  }

  private readCell(column: Column, text: string): unknown {
    if (!isPrintable(text)) return new BadCell('This holds an unprintable character');
    if (/^#(DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|CALC!|#{3,})$/.test(text))
      return new BadCell(`This is a spreadsheet's error, ${text}`);
    const value = text === '' ? null : column.read(text, this.cells);
    if (value !== null || !column.required) return value;
    const isPlaceholder = column.read.holdsTime && /\d/.test(text);
    return new BadCell(isPlaceholder ? `${quoted(text)} stands for no date, and one is needed here` : REQUIRED);
  }

  private noHeaderIn(rows: string[][]): Refusal {
    const filled = (cells: string[]) => cells.filter(Boolean).length;
    const widest = Math.max(0, ...rows.map(filled));
    const candidates = rows.filter((cells) => filled(cells) > widest / 2);
    this.header =
      candidates.sort((a, b) => this.headers.missingFrom(a).length - this.headers.missingFrom(b).length)[0] ?? [];
    const missing = this.headers.missingFrom(this.header);
    return refuseFile(
      'COLUMN_MISSING',
      `No header row has the ${missing.length === 1 ? 'column' : 'columns'} ${missing.join(' and ')}. ` +
        `The columns that can be read are ${documentedHeaders(this.columns).join(', ')}.`,
    );
  }
}
