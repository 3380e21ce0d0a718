import { z } from 'zod';
import { anyText } from '#kernel';
import { wholeFrom, widgetKind } from '../widget-kind.js';

export const MAX_TABLE = { columns: 12, rows: 60 };

const colour = z
  .string()
  .regex(/^#[0-9a-f]{6}$/i, 'Write a colour as #1a2b3c')
  .nullable();

const cell = z.object({
  text: anyText(1000),
  /** How many rows and columns it spans. */
  mergedRows: wholeFrom(1, MAX_TABLE.rows),
  mergedColumns: wholeFrom(1, MAX_TABLE.columns),
  cellColour: colour,
  textColour: colour,
  boldText: z.boolean(),
  fontStyle: z.enum(['normal', 'italic', 'serif', 'monospace']),
  fontSize: wholeFrom(10, 28),
});
export type TableCell = z.infer<typeof cell>;

export const tableCell = (text = '', given: Partial<TableCell> = {}): TableCell => ({
  text,
  mergedRows: 1,
  mergedColumns: 1,
  cellColour: null,
  textColour: null,
  boldText: false,
  fontStyle: 'normal',
  fontSize: 14,
  ...given,
});

/** The grid with null where a merged cell covers another. Undefined if a merge overlaps one or leaves the table. */
export function visibleCells(grid: readonly TableCell[][]): (TableCell | null)[][] | undefined {
  const shown: (TableCell | null)[][] = grid.map((row) => [...row]);
  for (const [top, row] of shown.entries()) {
    for (const [left, first] of row.entries()) {
      for (let step = 1; first && step < first.mergedRows * first.mergedColumns; step++) {
        const covered = shown[top + Math.floor(step / first.mergedColumns)];
        const column = left + (step % first.mergedColumns);
        if (!covered?.[column]) return undefined;
        covered[column] = null;
      }
    }
  }
  return shown;
}

const tableSettings = z
  .object({
    /** The table's title. */
    header: anyText(200),
    tableDimensions: z.object({ columns: wholeFrom(1, MAX_TABLE.columns), rows: wholeFrom(1, MAX_TABLE.rows) }),
    tableContents: z.array(z.array(cell).max(MAX_TABLE.columns)).max(MAX_TABLE.rows),
  })
  .refine(
    ({ tableDimensions: { rows, columns }, tableContents }) =>
      tableContents.length === rows && tableContents.every((row) => row.length === columns),
    "The cells do not fit the table's dimensions",
  )
  .refine(({ tableContents }) => visibleCells(tableContents), 'A merged cell overlaps another, or leaves the table');
export type TableSettings = z.infer<typeof tableSettings>;

export const tableOf = (header: string, tableContents: TableCell[][]): TableSettings => ({
  header,
  tableDimensions: { columns: tableContents[0]?.length ?? 0, rows: tableContents.length },
  tableContents,
});

export const tableKind = widgetKind(
  'Table',
  { tableSettings },
  {
    label: 'Table',
    searchTerms: 'grid rows columns',
    blank: () => ({
      tableSettings: tableOf(
        '',
        [true, false].map((boldText) => [1, 2, 3].map(() => tableCell('', { boldText }))),
      ),
    }),
    print: ({ tableSettings: { header, tableContents } }) => [
      header,
      (visibleCells(tableContents) ?? []).map((row) => row.map((each) => each?.text ?? '(merged)')),
    ],
  },
);
