import { stringify } from 'csv-stringify/browser/esm/sync';

/** CSV that Excel opens as UTF-8. A cell that a spreadsheet would run as a formula is written as text. */
export const writeCsv = (rows: readonly (readonly (string | number | null | undefined)[])[]): string =>
  stringify([...rows], { bom: true, escape_formulas: true, record_delimiter: 'windows', quoted: true });
