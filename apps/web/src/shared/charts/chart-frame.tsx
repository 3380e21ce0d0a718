import { Button } from '@blueprintjs/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { SimpleTable } from '../table/simple-table';
import { savePng } from './save-png';
import './charts.css';

export interface ChartTable {
  readonly headers: string[];
  readonly rows: string[][];
}

interface Props {
  /** Also names the exported files, so never anything about a patient. */
  title: string;
  /** The same figures as the drawing, for the table view and the CSV. */
  table: ChartTable;
  /** In place of the plain table, for one whose figures lead somewhere. */
  tableView?: ReactNode;
  /** Further controls, beside the buttons. */
  controls?: ReactNode;
  /** Whose figures these are, for the access record of an export. */
  patientIds?: string[];
  /** Draws one `svg` of this width. */
  children: (widthPx: number) => ReactNode;
}

/** What every chart has: a title, a width that follows the page, a table view, and CSV and PNG export. */
export function ChartFrame({ title, table, tableView, controls, patientIds, children }: Props) {
  const drawing = useRef<HTMLDivElement>(null);
  const [widthPx, setWidthPx] = useState(0);
  const [showsTable, setShowsTable] = useState(false);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidthPx(Math.floor(entry?.contentRect.width ?? 0)));
    if (drawing.current) observer.observe(drawing.current);
    return () => observer.disconnect();
  }, []);

  async function saveCsv() {
    const columns = table.headers.map((header, index) => ({
      id: header,
      title: header,
      share: 1,
      text: (row: string[]) => row[index] ?? '',
    }));
    (await import('../table/export-csv')).downloadCsv(title, columns, table.rows, patientIds);
  }

  return (
    <figure className="chart stack tight" aria-label={title}>
      <div className="cluster spread">
        <h3>{title}</h3>
        <div className="cluster no-print">
          {controls}
          <Button
            size="small"
            variant="minimal"
            text={showsTable ? 'Chart' : 'Table'}
            onClick={() => setShowsTable(!showsTable)}
          />
          <Button size="small" variant="minimal" text="CSV" onClick={() => void saveCsv()} />
          <Button
            size="small"
            variant="minimal"
            text="PNG"
            disabled={showsTable}
            onClick={() => void savePng(title, drawing.current?.querySelector('svg'), patientIds)}
          />
        </div>
      </div>
      <div ref={drawing} className="chart-drawing">
        {showsTable ? (tableView ?? <SimpleTable label={title} {...table} />) : widthPx > 0 && children(widthPx)}
      </div>
    </figure>
  );
}
