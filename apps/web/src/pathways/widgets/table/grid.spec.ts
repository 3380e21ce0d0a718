import fc from 'fast-check';
import { tableCell, tableKind, tableOf } from '#pathways/contract';
import { changeColumns, changeRows, merged } from './grid.js';

const blank = () => [0, 1, 2].map(() => [0, 1, 2].map(() => tableCell()));

it('never lets a merge hide text', () => {
  const grid = blank().with(0, [tableCell(), tableCell('500 mg'), tableCell()]);
  expect(merged(grid, [0, 0], { mergedColumns: 2 })).toBeUndefined();
  expect(merged(grid, [0, 1], { mergedColumns: 2 })[0][1].mergedColumns).toBe(2);
});

it('stays a table that can be saved, whatever is merged, added or removed', () => {
  const property = fc.property(
    fc.array(fc.tuple(fc.nat(5), fc.nat(9), fc.nat(9)), { maxLength: 9, size: 'max' }),
    (steps) => {
      const last = steps.reduce((grid, [kind, down, across]) => {
        const [row, column] = [down % grid.length, across % grid[0].length];
        const changes = [
          () => merged(grid, [row, column], { mergedRows: grid[row][column].mergedRows + 1 }),
          () => merged(grid, [row, column], { mergedColumns: grid[row][column].mergedColumns + 1 }),
          () => changeRows(grid, row, 1),
          () => changeColumns(grid, column, 1),
          () => grid.length > 1 && changeRows(grid, row, -1),
          () => grid[0].length > 1 && changeColumns(grid, column, -1),
        ];
        return changes[kind]() || grid;
      }, blank());
      expect(tableKind.schema.shape.tableSettings.safeParse(tableOf('', last)).error).toBeUndefined();
    },
  );
  fc.assert(property, { seed: 3, numRuns: 500 });
});
