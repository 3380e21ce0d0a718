import { useEffect, useEffectEvent, useState, type RefObject } from 'react';

const STEPS: Partial<Record<string, number>> = { j: 1, k: -1 };

/**
 * Keys for a list with its panel open, while the focus is in either and not in a field. `j` and `k` open the next row and the
 * one before. Any other key goes to the panel's control that names it in `aria-keyshortcuts`. One that opens a form is
 * pressed. One that records something only takes the focus, so that a stray letter decides nothing.
 */
export function useListKeys(
  table: RefObject<HTMLElement | null>,
  rows: readonly { id: string }[],
  selectedId: string | null,
  select: (id: string) => void,
): void {
  // A row that is reviewed drops down the list, and the next is still the one that stood under it.
  const [opened, setOpened] = useState({ selectedId, rows });
  if (opened.selectedId !== selectedId) setOpened({ selectedId, rows });

  function step(by: number) {
    const order = opened.rows.some(({ id }) => id === selectedId) ? opened.rows : rows;
    const ids = (by > 0 ? order : order.toReversed()).map(({ id }) => id);
    const next = ids.slice(ids.indexOf(selectedId ?? '') + 1).find((id) => rows.some((row) => row.id === id));
    if (next) select(next);
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (!selectedId || !/^[a-z]$/.test(key) || ctrlKey || metaKey || altKey || !(target instanceof HTMLElement)) return;
    // A button that has done its work and gone leaves the focus on the body.
    const isOurs = target === document.body || table.current?.contains(target);
    if (!isOurs || target.isContentEditable || target.matches('input, textarea, select')) return;
    event.preventDefault();
    const by = STEPS[key];
    if (by) return step(by);
    const controls = [...(table.current?.querySelectorAll<HTMLElement>(`[aria-keyshortcuts="${key}"]`) ?? [])];
    const control = controls[(controls.indexOf(target) + 1) % controls.length];
    control?.focus();
    if (control?.ariaExpanded === 'false') control.click();
  });

  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', (event) => onKeyDown(event), listening);
    return () => listening.abort();
  }, []);
}
