import { visibleCells } from '#pathways/contract';
import '../../../shared/table/simple-table.css';
import { viewOf } from '../../follow/following';
import { Framed } from '../../follow/texts';
import { cellStyle } from './cell-style';

export const view = viewOf('Table', ({ widget }) => {
  const { header, tableContents } = widget.tableSettings;
  return (
    <Framed widget={widget}>
      <div className="table-scroll" tabIndex={0} role="group" aria-label={header || 'Table'}>
        <table className="drawn-table">
          {header && <caption>{header}</caption>}
          <tbody>
            {visibleCells(tableContents)?.map((cells, row) => (
              <tr key={row}>
                {cells.map(
                  (cell, column) =>
                    cell && (
                      <td key={column} rowSpan={cell.mergedRows} colSpan={cell.mergedColumns} style={cellStyle(cell)}>
                        {cell.text}
                      </td>
                    ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Framed>
  );
});
