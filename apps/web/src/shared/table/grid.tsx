import { useVirtualizer } from '@tanstack/react-virtual';
import { dequal } from 'dequal';
import {
  memo,
  useCallback,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { Badge } from '../badge';
import { holdOrder, type Column, type View } from './columns';

const HEADER_PX = 34;

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  columns: readonly Column<Row>[];
  view: View;
  changed: ReadonlySet<string>;
  selectedId: string | null;
  /** Each row is two lines, whatever is in it. */
  isBrief: boolean;
  isPrinting: boolean;
  /** Heads every printed page. */
  caption: string;
  onSort: (sort: string) => void;
  onSelect: (id: string) => void;
}

function RowCells<Row>({
  row,
  columns,
  note,
}: {
  row: Row;
  columns: readonly Column<Row>[];
  note: string | false;
}): ReactNode {
  return columns.map((column, position) => (
    <div key={column.id} role="gridcell" data-column={column.id}>
      {position === 0 && note && (
        <span className="grid-note">
          <Badge tone="caution">{note}</Badge>
        </span>
      )}
      {column.cell ? column.cell(row) : column.text(row)}
    </div>
  ));
}

/** Scrolling redraws the grid at every frame, and must cost only the rows that come into sight. */
const Cells = memo(RowCells) as typeof RowCells;

/** Draws only the rows in sight. While a mouse is over a row, nothing above it may move, grow or go. */
export function Grid<Row extends { id: string }>(props: Props<Row>) {
  const { label, rows, columns, view, changed, selectedId, isBrief, isPrinting, caption, onSort, onSelect } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const [pointer, setPointer] = useState<{ index: number; held: readonly Row[]; among: readonly Row[]; view: View }>();
  // The user's own sorting and filtering are not held back.
  if (pointer && !dequal(pointer.view, view)) setPointer(undefined);
  const [focusedId, setFocusedId] = useState<string>();
  const held = isPrinting ? undefined : pointer?.held;
  const lines = useMemo(() => holdOrder(held ?? [], rows), [held, rows]);

  const virtualizer = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    // A new function here would have every row's place worked out again.
    getItemKey: useCallback((index: number) => lines[index]?.row.id ?? index, [lines]),
    estimateSize: () => (isBrief ? 45 : 56),
    overscan: 10,
    scrollPaddingEnd: HEADER_PX,
  });
  const inSight = virtualizer.getVirtualItems();
  const drawn = isPrinting ? lines.map((_, index) => ({ index, size: 0 })) : inSight;
  const tabStop = drawn.find(({ index }) => lines[index]?.row.id === focusedId) ?? drawn[0];

  function hold(index: number) {
    const order = pointer?.among === rows ? pointer.held : lines.map(({ row }) => row);
    setPointer({ index, view, held: order, among: rows });
  }

  function onKeyDown(event: KeyboardEvent, index: number, id: string) {
    const last = lines.length - 1;
    const target = {
      ArrowDown: index + 1,
      ArrowUp: index - 1,
      PageDown: index + 10,
      PageUp: index - 10,
      Home: 0,
      End: last,
    }[event.key];
    if (target !== undefined) focusRow(Math.min(Math.max(target, 0), last));
    else if (event.key === 'Enter' || event.key === ' ') onSelect(id);
    else return;
    event.preventDefault();
  }

  /** A far row is drawn only some frames after it is scrolled to. */
  function focusRow(index: number, framesLeft = 30) {
    const row = scroller.current?.querySelector<HTMLElement>(`[data-index="${index}"]`);
    if (row) return row.focus();
    virtualizer.scrollToIndex(index);
    if (framesLeft > 0) requestAnimationFrame(() => focusRow(index, framesLeft - 1));
  }

  // A row that a key opens comes into sight, and has the focus back when its panel is closed.
  const wasSelected = useRef<string | null>(null);
  const follow = useEffectEvent((id: string | null) => {
    const index = lines.findIndex(({ row }) => row.id === (id ?? wasSelected.current));
    const row = scroller.current?.querySelector<HTMLElement>(`[data-index="${index}"]`);
    if (!id) row?.focus({ preventScroll: true });
    else if (row) row.scrollIntoView({ block: 'nearest' });
    else if (index >= 0) virtualizer.scrollToIndex(index);
    wasSelected.current = id;
  });
  useEffect(() => follow(selectedId), [selectedId]);

  const tracks = { '--tracks': columns.map(({ share }) => `minmax(0, ${share}fr)`).join(' ') } as CSSProperties;
  const gaps = {
    paddingTop: inSight[0]?.start,
    paddingBottom: virtualizer.getTotalSize() - (inSight.at(-1)?.end ?? 0),
  };

  return (
    <div
      ref={scroller}
      className={`grid ${isBrief ? 'brief' : ''}`}
      role="grid"
      aria-label={label}
      aria-rowcount={lines.length + 1}
      style={tracks}
    >
      <div className="grid-head" role="rowgroup">
        <p className="grid-caption" aria-hidden>
          {caption}
        </p>
        <div className="grid-header" role="row" aria-rowindex={1}>
          {columns.map(({ id, title }) => {
            const order = view.sort === id ? 'ascending' : view.sort === `-${id}` ? 'descending' : undefined;
            return (
              <div key={id} role="columnheader" data-column={id} aria-sort={order}>
                {/* Chromium leaves a button out of a head that it repeats. */}
                {isPrinting ? (
                  <strong>{title}</strong>
                ) : (
                  <button type="button" onClick={() => onSort(order === 'ascending' ? `-${id}` : id)}>
                    {title} <span aria-hidden>{order && (order === 'ascending' ? '▲' : '▼')}</span>
                  </button>
                )}
              </div>
            );
          })}
        </div>
      </div>
      <div role="rowgroup" style={isPrinting ? undefined : gaps} onPointerLeave={() => setPointer(undefined)}>
        {drawn.map(({ index, size }) => {
          const line = lines[index];
          if (!line) return null;
          const { row, hasLeft } = line;
          const isAbovePointer = !isPrinting && index < (pointer?.index ?? 0);
          return (
            <div
              key={row.id}
              ref={virtualizer.measureElement}
              data-index={index}
              role="row"
              aria-rowindex={index + 2}
              aria-selected={row.id === selectedId}
              tabIndex={index === tabStop?.index ? 0 : -1}
              className={`grid-row ${changed.has(row.id) ? 'changed' : ''}`}
              style={isAbovePointer ? { height: size } : undefined}
              onPointerEnter={({ pointerType }) => pointerType === 'mouse' && hold(index)}
              onFocus={() => setFocusedId(row.id)}
              onClick={() => onSelect(row.id)}
              onKeyDown={(event) => onKeyDown(event, index, row.id)}
            >
              <Cells
                row={row}
                columns={columns}
                note={hasLeft ? 'No longer on this list' : changed.has(row.id) && 'Updated'}
              />
            </div>
          );
        })}
      </div>
    </div>
  );
}
