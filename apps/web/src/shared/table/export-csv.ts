import { stringify } from 'csv-stringify/browser/esm/sync';
import { saveFile } from '../api/use-download';
import type { Column } from './columns';

/** A cell that a spreadsheet would run as a formula is written as text. */
export function downloadCsv<Row>(name: string, columns: readonly Column<Row>[], rows: readonly Row[]): void {
  const cells = [columns.map(({ title }) => title), ...rows.map((row) => columns.map((column) => column.text(row)))];
  const csv = stringify(cells, { bom: true, escape_formulas: true, record_delimiter: 'windows', quoted: true });
  saveFile(new File([csv], `${name}.csv`, { type: 'text/csv' }));
}
