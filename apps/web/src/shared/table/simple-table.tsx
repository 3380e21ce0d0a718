import type { ReactNode } from 'react';
import './simple-table.css';

interface Props {
  label: string;
  headers: readonly string[];
  rows: readonly (readonly ReactNode[])[];
  /** Otherwise it scrolls once it is taller than a few rows. */
  fullHeight?: boolean;
}

/** A plain table, which scrolls by itself when it does not fit. */
export function SimpleTable({ label, headers, rows, fullHeight = false }: Props) {
  return (
    <div className={`table-scroll ${fullHeight ? '' : 'short'}`} tabIndex={0} role="group" aria-label={label}>
      <table className="simple-table">
        <thead>
          <tr>
            {headers.map((header) => (
              <th key={header}>{header}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
