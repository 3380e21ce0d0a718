import { writeCsv } from '#kernel/tables';
import { recordExport } from '../api/record-export';
import { saveFile } from '../api/use-download';
import type { Column } from './columns';

export function downloadCsv<Row>(
  name: string,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  patientIds: string[] = [],
): void {
  recordExport(name, 'csv', patientIds);
  const cells = [columns.map(({ title }) => title), ...rows.map((row) => columns.map((column) => column.text(row)))];
  saveFile(new File([writeCsv(cells)], `${name}.csv`, { type: 'text/csv' }));
}
