import { Button, Checkbox, HTMLSelect } from '@blueprintjs/core';
import { useState } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { MAX_TABLE, tableOf, visibleCells, type TableCell, type TableSettings } from '#pathways/contract';
import { editorOf, type EditorProps } from '../../builder/building';
import { cellStyle } from './cell-style';
import { changeColumns, changeRows, merged, withCell, type Grid, type Place } from './grid';

const SIZES = Array.from({ length: 19 }, (_, index) => index + 10);

function CellFormat({ cell, onChange }: { cell: TableCell; onChange: (change: Partial<TableCell>) => void }) {
  return (
    <div className="cluster" role="group" aria-label="Format of the chosen cell">
      <label>
        Fill{' '}
        <input
          type="color"
          value={cell.cellColour ?? '#ffffff'}
          onChange={({ target }) => onChange({ cellColour: target.value })}
        />
      </label>
      <label>
        Ink{' '}
        <input
          type="color"
          value={cell.textColour ?? '#000000'}
          onChange={({ target }) => onChange({ textColour: target.value })}
        />
      </label>
      <Button size="small" text="No colours" onClick={() => onChange({ cellColour: null, textColour: null })} />
      <Checkbox inline label="Bold" checked={cell.boldText} onChange={() => onChange({ boldText: !cell.boldText })} />
      <HTMLSelect
        aria-label="Font"
        value={cell.fontStyle}
        options={['normal', 'italic', 'serif', 'monospace']}
        onChange={({ target }) => onChange({ fontStyle: target.value as TableCell['fontStyle'] })}
      />
      <HTMLSelect
        aria-label="Font size"
        value={cell.fontSize}
        options={SIZES}
        onChange={({ target }) => onChange({ fontSize: Number(target.value) })}
      />
    </div>
  );
}

function TableEditor({ form }: EditorProps<'Table'>) {
  const settings = { control: form.fields.control, name: 'tableSettings' };
  const { field } = useController(settings);
  // Not `field.value`, which misses a colleague's change to one cell: the next key would write the old cell back.
  const { header, tableContents: grid, tableDimensions: size } = useWatch(settings) as TableSettings;
  const [wanted, setPlace] = useState<Place>([0, 0]);
  const shown = visibleCells(grid) ?? [];
  const place: Place = shown[wanted[0]]?.[wanted[1]] ? wanted : [0, 0];
  const [row, column] = place;
  const cell = grid[row]?.[column];
  const save = (next: Grid) => field.onChange(tableOf(header, next));
  if (!cell) return null;

  const changes: Record<string, Grid | false | undefined> = {
    'Add a row': size.rows < MAX_TABLE.rows && changeRows(grid, row + cell.mergedRows, 1),
    'Add a column': size.columns < MAX_TABLE.columns && changeColumns(grid, column + cell.mergedColumns, 1),
    'Remove the row': size.rows > 1 && changeRows(grid, row, -1),
    'Remove the column': size.columns > 1 && changeColumns(grid, column, -1),
    'Merge right': merged(grid, place, { mergedColumns: cell.mergedColumns + 1 }),
    'Merge down': merged(grid, place, { mergedRows: cell.mergedRows + 1 }),
    Unmerge: cell.mergedRows * cell.mergedColumns > 1 && withCell(grid, place, { mergedRows: 1, mergedColumns: 1 }),
  };
  return (
    <>
      <label className="field">
        <strong>Table title</strong>
        <input
          className="bp6-input"
          maxLength={200}
          value={header}
          onChange={({ target }) => field.onChange(tableOf(target.value, grid))}
        />
      </label>
      <div className="table-scroll">
        <table className="drawn-table cell-grid">
          <tbody>
            {shown.map((cells, top) => (
              <tr key={top}>
                {cells.map(
                  (each, left) =>
                    each && (
                      <td
                        key={left}
                        rowSpan={each.mergedRows}
                        colSpan={each.mergedColumns}
                        style={cellStyle(each)}
                        className={each === cell ? 'chosen' : undefined}
                      >
                        <textarea
                          aria-label={`Row ${top + 1}, column ${left + 1}`}
                          maxLength={1000}
                          value={each.text}
                          onFocus={() => setPlace([top, left])}
                          onChange={({ target }) => save(withCell(grid, [top, left], { text: target.value }))}
                        />
                      </td>
                    ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="cluster">
        {Object.entries(changes).map(([label, next]) => (
          <Button key={label} size="small" text={label} disabled={!next} onClick={() => next && save(next)} />
        ))}
      </div>
      <CellFormat cell={cell} onChange={(change) => save(withCell(grid, place, change))} />
    </>
  );
}

export const editor = editorOf('Table', TableEditor);
