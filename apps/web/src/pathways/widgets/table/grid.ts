import { tableCell, visibleCells, type TableCell } from '#pathways/contract';

export type Grid = TableCell[][];
export type Place = readonly [row: number, column: number];

export const withCell = (grid: Grid, [row, column]: Place, change: Partial<TableCell>): Grid =>
  grid.map((cells, top) => cells.map((cell, left) => (top === row && left === column ? { ...cell, ...change } : cell)));

const transposed = (grid: Grid): Grid =>
  (grid[0] ?? []).map((_, column) =>
    grid
      .flatMap((cells) => cells.slice(column, column + 1))
      .map((cell) => ({ ...cell, mergedRows: cell.mergedColumns, mergedColumns: cell.mergedRows })),
  );

/** Adds a row before `index`, or removes the row at it. A merge that spans the place grows or shrinks with it. */
export function changeRows(grid: Grid, index: number, change: 1 | -1): Grid {
  // A covered cell that comes into view must be a blank one.
  const kept = (visibleCells(grid) ?? grid).map((cells, top) =>
    cells
      .map((cell) => cell ?? tableCell())
      .map((cell) =>
        top < index && top + cell.mergedRows > index ? { ...cell, mergedRows: cell.mergedRows + change } : cell,
      ),
  );
  return change < 0
    ? kept.toSpliced(index, 1)
    : kept.toSpliced(
        index,
        0,
        (grid[0] ?? []).map(() => tableCell()),
      );
}

export const changeColumns = (grid: Grid, index: number, change: 1 | -1) =>
  transposed(changeRows(transposed(grid), index, change));

/** Undefined if the merge would leave the table, or swallow another merge or any text. */
export function merged(
  grid: Grid,
  place: Place,
  span: Partial<Pick<TableCell, 'mergedRows' | 'mergedColumns'>>,
): Grid | undefined {
  const next = withCell(grid, place, span);
  const [before, after] = [visibleCells(grid), visibleCells(next)];
  const loses = (cell: TableCell | null) => cell && (cell.text !== '' || cell.mergedRows * cell.mergedColumns > 1);
  return after && !before?.some((cells, row) => cells.some((cell, column) => loses(cell) && !after[row]?.[column]))
    ? next
    : undefined;
}
