import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';

const STEPS: Partial<Record<string, number>> = { j: 1, k: -1 };

/** The next control that has this key, or the one beside the focus: a second flag's Dismiss, and not the first's. */
function controlFor(key: string, target: HTMLElement, table: HTMLElement | null) {
  const selector = `[aria-keyshortcuts="${key}"]`;
  const beside = target.closest('[role=group]')?.querySelector<HTMLElement>(selector);
  if (beside && beside !== target) return beside;
  const controls = [...(table?.querySelectorAll<HTMLElement>(selector) ?? [])];
  return controls[(controls.indexOf(target) + 1) % controls.length];
}

/** What is typed next belongs in a form that begins with text, and would otherwise be taken for keys. */
function enterForm(opener: HTMLElement) {
  const field = opener.nextElementSibling?.querySelector('button, input, select, textarea');
  if (field instanceof HTMLTextAreaElement || (field instanceof HTMLInputElement && field.type === 'text'))
    field.focus();
}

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

  // A button acts when Space or Enter comes up. After a letter, only a fresh press of Enter may do that.
  const reached = useRef<HTMLElement>(undefined);
  const guard = useEffectEvent((event: KeyboardEvent) => {
    const { key, type, repeat, target } = event;
    if (target !== reached.current || (key === 'Enter' && type === 'keydown' && !repeat)) reached.current = undefined;
    else if (key === 'Enter' || key === ' ') {
      event.preventDefault();
      event.stopPropagation();
    }
  });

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
    // The arrows have moved on to a row whose panel is not the open one.
    if (target.matches('[role=row]:not([aria-selected=true])')) return target.click();
    const control = controlFor(key, target, table.current);
    if (!control) return;
    control.focus();
    reached.current = control;
    if (control.ariaExpanded === 'false') flushSync(() => control.click());
    if (control.ariaExpanded) enterForm(control);
  });

  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', (event) => onKeyDown(event), listening);
    for (const type of ['keydown', 'keyup'] as const)
      addEventListener(type, (event) => guard(event), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
}
