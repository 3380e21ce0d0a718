import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Column } from './columns';

/** A cell that a spreadsheet would run as a formula is written as text. */
export function downloadCsv<Row>(name: string, columns: readonly Column<Row>[], rows: readonly Row[]): void {
  const cells = [columns.map(({ title }) => title), ...rows.map((row) => columns.map((column) => column.text(row)))];
  const csv = stringify(cells, { bom: true, escape_formulas: true, record_delimiter: 'windows', quoted: true });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
  link.download = `${name}.csv`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
