import type { CellFormats } from './cell-formats.js';
import { RichText, type SharedTexts } from './shared-texts.js';
import { unreadable } from './source.js';
import { tooLarge, type XmlListener } from './xml-parts.js';

const MAX_COLUMNS = 1000;
const MAX_ROW_LENGTH = 100_000;
/** Excel's own limit is 1,048,576. */
const MAX_ROW_NUMBER = 2_000_000;

/** `C7` is in column 2. */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) >= 65; at++) column = column * 26 + address.charCodeAt(at) - 64;
  return column - 1;
}

/** Gathers the rows of one sheet as its XML goes by. */
export class Worksheet implements XmlListener {
  /** The rows with any content that have not yet been taken. */
  readonly rows: { number: number; cells: string[] }[] = [];
  private readonly inline = new RichText();
  private row = { number: 0, cells: [] as string[], length: 0 };
  private cell = { column: -1, address: '', type: '', style: 0, stored: '', isFormula: false };

  constructor(
    private readonly texts: SharedTexts,
    private readonly formats: CellFormats,
  ) {}

  open(name: string, { r: address, t: type = 'n', s: style }: Record<string, string | undefined>): void {
    if (name === 'row') {
      this.row = { number: Number(address ?? this.row.number + 1), cells: [], length: 0 };
      this.cell.column = -1;
      if (!(this.row.number <= MAX_ROW_NUMBER)) throw tooLarge('more rows than Excel allows');
    } else if (name === 'c') {
      const column = address ? columnOf(address) : this.cell.column + 1;
      this.cell = { column, address: address ?? '', type, style: Number(style ?? 0), stored: '', isFormula: false };
    } else this.inline.open(name);
  }

  close(name: string, text: string): void {
    if (name === 'v') this.cell.stored = text;
    else if (name === 'f') this.cell.isFormula = true;
    else if (name === 'c') this.place(this.textOfCell());
    else if (name !== 'row') this.inline.close(name, text);
    else if (this.row.cells.length > 0) this.rows.push(this.row);
  }

  private textOfCell(): string {
    const { address, type, style, stored, isFormula } = this.cell;
    if (type === 'inlineStr') return this.inline.take();
    if (stored === '' && isFormula && type !== 'str')
      throw unreadable(`The formula in cell ${address} was never worked out. Open the workbook and save it again.`);
    if (stored === '') return '';
    if (type === 's') return this.texts.at(Number(stored));
    if (type === 'b') return String(stored === '1');
    if (type === 'd') return this.formats.ofIsoDate(style, stored);
    return type === 'n' && Number.isFinite(Number(stored)) ? this.formats.of(style)(stored) : stored;
  }

  private place(text: string): void {
    if (text === '') return;
    const { cells } = this.row;
    if (cells.length > MAX_COLUMNS) throw tooLarge('over 1,000 columns');
    if ((this.row.length += text.length) > MAX_ROW_LENGTH) throw tooLarge('a row of over 100,000 characters');
    // One stray cell far to the right is brought in, so that it costs no more than its row.
    const column = Math.min(this.cell.column, MAX_COLUMNS);
    while (cells.length < column) cells.push('');
    cells[column] = text;
  }
}
