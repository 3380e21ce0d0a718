import { Button } from '@blueprintjs/core';
import { ArrowDownIcon, ArrowUpIcon, DragHandleVerticalIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import './reorderable.css';

interface Props<Item> {
  label: string;
  items: readonly Item[];
  keyOf: (item: Item) => string;
  nameOf: (item: Item) => string;
  onMove: (from: number, to: number) => void;
  /** Buttons for the item's bar. */
  actions: (item: Item, index: number) => ReactNode;
  children: (item: Item, index: number) => ReactNode;
}

/** A list whose items are moved by dragging their bar, or with its two buttons. */
export function Reorderable<Item>({ label, items, keyOf, nameOf, onMove, actions, children }: Props<Item>) {
  const [drag, setDrag] = useState<{ from: number; over: number }>();
  const [said, setSaid] = useState('');
  function move(from: number, to: number) {
    const item = items[from];
    if (!item || to === from || to < 0 || to >= items.length) return;
    onMove(from, to);
    setSaid(`${nameOf(item)} is now ${to + 1} of ${items.length}.`);
  }

  return (
    <>
      <ol className="plain-list stack reorderable" aria-label={label}>
        {items.map((item, index) => (
          <li
            key={keyOf(item)}
            aria-label={nameOf(item)}
            className={drag?.over === index ? 'drop-here' : undefined}
            onDragOver={(event) => {
              if (!drag) return;
              event.preventDefault();
              if (drag.over !== index) setDrag({ ...drag, over: index });
            }}
            onDrop={() => drag && move(drag.from, index)}
          >
            <div
              className="reorderable-bar"
              draggable
              onDragStart={() => setDrag({ from: index, over: index })}
              onDragEnd={() => setDrag(undefined)}
            >
              <DragHandleVerticalIcon />
              <strong>{nameOf(item)}</strong>
              <Button
                variant="minimal"
                size="small"
                icon={<ArrowUpIcon />}
                aria-label="Move up"
                onClick={() => move(index, index - 1)}
              />
              <Button
                variant="minimal"
                size="small"
                icon={<ArrowDownIcon />}
                aria-label="Move down"
                onClick={() => move(index, index + 1)}
              />
              {actions(item, index)}
            </div>
            <div className="stack reorderable-body">{children(item, index)}</div>
          </li>
        ))}
      </ol>
      <p className="visually-hidden" aria-live="polite">
        {said}
      </p>
    </>
  );
}
