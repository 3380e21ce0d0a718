import { isPlaceholderDate, readDate, type DateConventions, type WrittenDate } from '../read-date.js';
import { refuseFile } from './refuse-file.js';
import { dateOfSerial } from './serial-dates.js';

export interface Conventions extends DateConventions {
  /** Whether 1,125 is a little over one. Left out, the file's other numbers must show it. */
  readonly decimalComma?: boolean;
}

/** Why a cell cannot be used. */
export class BadCell {
  constructor(readonly reason: string) {}
}

/** Reads one cell that is not blank. Null means that it holds no value after all. */
export type CellReader<Value> = ((text: string, cells: Cells) => Value | null | BadCell) & { holdsTime?: boolean };

export const quoted = (text: string) => `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;

const EITHER_WAY = /^[1-9]\d{0,2}([.,])\d{3}$/;
const MARKED_AMOUNTS = /(?<![\p{L}\d.,])\d+([.,]\d+)+/gu;
const WITH_POINT = /^(\d+|[1-9]\d{0,2}([,\s']\d{3})+)?(\.\d+)?(e[+-]?\d{1,2})?$/i;
const WITH_COMMA = /^(\d+|[1-9]\d{0,2}([.\s']\d{3})+)?(,\d+)?(e[+-]?\d{1,2})?$/i;

/** Reads the cells of one file, and keeps what they reveal about how it writes its dates and numbers. */
export class Cells {
  /** A date that makes sense only with day and month the other way round. */
  private swappedDate: string | undefined;
  /** Whether any date makes sense only as it was read. */
  private orderIsProven = false;
  private readonly dates = new Map<string, WrittenDate | BadCell | null>();
  /** An example of each way of writing a number that was met. */
  private readonly seen: Partial<
    Record<'point' | 'comma' | '1.125' | '1,125' | '1,000' | 'amount' | 'oddAmount', string>
  > = {};
  /** 41225 is a day in 2012 to a spreadsheet, but beside 141225 it is 4 December with its zero dropped. */
  private readonly digitDates: { serial?: string; packed?: string } = {};

  constructor(readonly conventions: Conventions) {}

  /** Null for a placeholder, such as 31/12/9999. */
  date(text: string): WrittenDate | BadCell | null {
    if (this.dates.size > 100_000) this.dates.clear();
    const date = this.dates.get(text) ?? this.readNewDate(text);
    this.dates.set(text, date);
    return date;
  }

  /** Null if the text is not a number. */
  number(text: string): number | null {
    const [, sign = '', digits = ''] = /^([-+−]?)(.*)$/s.exec(text) ?? [];
    if (!/^[.,]?\d/.test(digits)) return null;
    const mark = EITHER_WAY.exec(digits)?.[1];
    if (mark) this.seen[mark === '.' ? '1.125' : digits.endsWith('0') ? '1,000' : '1,125'] ??= text;

    const hasComma = mark ? this.conventions.decimalComma === true : !WITH_POINT.test(digits);
    if (hasComma && !WITH_COMMA.test(digits)) return null;
    if (!mark && (hasComma || digits.includes('.'))) this.seen[hasComma ? 'comma' : 'point'] ??= text;
    const plain = hasComma ? digits.replace(/[.\s']/g, '').replace(',', '.') : digits;
    return Number(plain.replace(/[,\s']/g, '')) * (sign === '' || sign === '+' ? 1 : -1);
  }

  /** Words with amounts in them, such as `1.250-1.500 mg`. They stay as written, unless commas are the decimal mark. */
  amounts(text: string): string {
    return text.replace(MARKED_AMOUNTS, (digits) => {
      if (/^[1-9]\d{0,2}(\.\d\d0|,\d\d[1-9])$/.test(digits)) this.seen.oddAmount ??= digits;
      if (EITHER_WAY.test(digits)) this.seen.amount ??= digits;
      else if (!/^[1-9]\d{0,2}\.\d{3}[.,]\d/.test(digits)) return digits;
      return EITHER_WAY.test(digits) && !this.conventions.decimalComma ? digits : String(this.number(digits) ?? digits);
    });
  }

  /** Throws if cells that did read may have been misread, which only the whole file can show. */
  refuseIfAmbiguous(delimiter?: string): void {
    this.refuseSwappedDates();
    if (this.digitDates.serial && this.digitDates.packed) {
      const { serial, packed } = this.digitDates;
      const cause = `Beside "${packed}", "${serial}" may not be a spreadsheet's day number. Write dates as 2027-12-31.`;
      throw refuseFile('DATE_DIGITS', cause);
    }
    const { point, comma, amount, oddAmount, ...unclear } = this.seen;
    const { decimalComma } = this.conventions;
    if (decimalComma && point && unclear['1.125']) {
      throw refuseFile('MIXED_NUMBERS', `Beside "${point}", "${unclear['1.125']}" is unclear. Remove its point.`);
    }
    if (decimalComma !== undefined) return;
    // Spreadsheets write semicolons where the comma is the decimal mark, and there a point parts the thousands.
    const mayUseCommas = comma !== undefined || (delimiter === ';' && !point);
    // As a dose, 1.250 is an odd decimal and 1,125 an odd thousand. Commas between the cells speak for decimal points.
    const odd = (delimiter === ',' ? undefined : oddAmount) ?? (unclear['1.125'] ? undefined : unclear['1,125']);
    const doubt = mayUseCommas ? (amount ?? Object.values(unclear)[0]) : point ? undefined : odd;
    if (!doubt) return;
    // Callers may read the file again with decimal commas when its own numbers prove them. A dose is never left to that.
    throw refuseFile(
      comma && !point && !amount && !unclear['1.125'] ? 'DECIMAL_COMMA' : 'DECIMAL_MARK',
      `"${doubt}" could hold a decimal mark or a thousands separator. Choose which (decimalComma=true or false).`,
    );
  }

  private readNewDate(text: string): WrittenDate | BadCell | null {
    const serial = dateOfSerial(text);
    if (serial && /^\d+$/.test(text)) this.digitDates.serial ??= text;
    if (/^[1-3]\d(0[1-9]|1[0-2])\d{2}$/.test(text)) this.digitDates.packed ??= text;
    const date = readDate(serial ?? text, this.conventions);
    if (!date || (!this.orderIsProven && !serial && /^\D*\d{1,2}[-/.]/.test(text))) {
      const swapped = readDate(text, { ...this.conventions, monthFirst: !this.conventions.monthFirst });
      if (date && !swapped) this.orderIsProven = true;
      if (!date && swapped) this.swappedDate ??= text;
    }
    if (isPlaceholderDate(serial ?? text)) return null;
    const example = this.conventions.monthFirst ? '12/31/2027 14:05' : '31/12/2027 14:05';
    return date ?? new BadCell(`${quoted(text)} is not a date. Write it as ${example} or 2027-12-31 14:05`);
  }

  /** If some dates work only the other way round and none prove this way, those that did read are wrong too. */
  private refuseSwappedDates(): void {
    if (!this.swappedDate || this.orderIsProven) return;
    const [seems, remedy] = this.conventions.monthFirst ? ['day', 'Switch off'] : ['month', 'If so, choose'];
    throw refuseFile(
      'DATE_ORDER',
      `The dates seem to have the ${seems} first, such as "${this.swappedDate}". ${remedy} "month first" (monthFirst=true).`,
    );
  }
}
