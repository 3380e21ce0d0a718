import { format, getFormatDateInfo, getFormatFromId, isPercentFormat, isValidFormat } from 'numfmt';
import type { XmlListener } from './xml-parts.js';

/** Writes a cell's stored number as text that means what the cell shows. It never rounds as the screen does. */
export type CellFormat = (stored: string) => string;

/** Excel's own limit is 65,490. */
const MAX_FORMATS = 100_000;
const DAYS_FROM_1900_TO_1904 = 1462;
/** A database's last moment, 23:59:59.997 on 31/12/9999, would round up to this. */
const YEAR_10000 = 2_958_466;

/** Excel stores 0.3 as 0.29999999999999999, and shows 15 digits. */
const withoutDust = (value: number) => String(Number(value.toPrecision(15)));

export const plainNumber: CellFormat = (stored) => (/^\d+$/.test(stored) ? stored : withoutDust(Number(stored)));

function dateFormat(pattern: string, firstDay: number): CellFormat | undefined {
  const { year, month, day, hours, minutes } = getFormatDateInfo(pattern);
  const [showsDate, showsTime] = [year || month || day, hours || minutes];
  if (!showsDate && !showsTime) return undefined;
  return (stored) => {
    const rounded = Math.round(Number(stored) * 86_400) / 86_400;
    const serial = rounded === YEAR_10000 ? YEAR_10000 - 1 / 86_400 : rounded;
    // A formula that looks up a blank gives 0, which Excel shows as this day.
    if (serial === 0 && showsDate) return '1900-01-00T00:00:00';
    if (serial < 1 || (!showsDate && serial < 2)) return format('[hh]:mm:ss', serial);
    // Only its format tells midnight from a day with no time.
    const hasTime = showsTime || !Number.isInteger(serial);
    return format(hasTime ? 'yyyy-mm-dd"T"hh:mm:ss' : 'yyyy-mm-dd', serial + firstDay);
  };
}

function formatOf(pattern: string, firstDay: number): CellFormat {
  if (pattern.length > 255 || !isValidFormat(pattern)) return plainNumber;
  if (isPercentFormat(pattern)) return (stored) => `${withoutDust(Number(stored) * 100)}%`;
  const padsWithZeros = /^[^.,;#?]*00[^.,;#?]*(;|$)/.test(pattern) && !/e[+-]/i.test(pattern);
  const padded: CellFormat = (stored) =>
    /^\d{1,15}(\.0+)?$/.test(stored) ? format(pattern, Number(stored), { nbsp: false }) : plainNumber(stored);
  return dateFormat(pattern, firstDay) ?? (padsWithZeros ? padded : plainNumber);
}

/** A workbook's number formats, gathered from its styles. */
export class CellFormats implements XmlListener {
  private readonly patterns = new Map<number, string>();
  private readonly idByStyle: number[] = [];
  private readonly byStyle: CellFormat[] = [];
  /** Other lists use the same tags for formats that no cell has. */
  private list = '';

  constructor(private readonly countsFrom1904: boolean) {}

  open(name: string, { numFmtId = '0', formatCode = '' }: Record<string, string | undefined>): void {
    if (name === 'numFmts' || name === 'cellXfs') this.list = name;
    if (this.list === 'numFmts' && name === 'numFmt') this.patterns.set(Number(numFmtId), formatCode);
    if (this.list === 'cellXfs' && name === 'xf') this.idByStyle.push(Number(numFmtId));
    if (this.patterns.size + this.idByStyle.length > MAX_FORMATS) throw new Error('There are too many formats.');
  }

  close(name: string): void {
    if (name === this.list) this.list = '';
  }

  /** Strict workbooks store a date as text, with a time whether or not it has one. */
  ofIsoDate(style: number, stored: string): string {
    const showsTime = this.of(style)('2').includes('T');
    return stored.replace(/Z$/, '').replace(/T00:00:00(\.0+)?$/, (midnight) => (showsTime ? midnight : ''));
  }

  of(style: number): CellFormat {
    const id = this.idByStyle[style];
    if (id === undefined) return plainNumber;
    const firstDay = this.countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0;
    return (this.byStyle[style] ??= formatOf(this.patterns.get(id) ?? getFormatFromId(id), firstDay));
  }
}
