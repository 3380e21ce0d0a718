import { Button } from '@blueprintjs/core';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { z } from 'zod';
import { useMe } from '../shared/me';
import { readStored } from '../shared/storage';
import './stewardship.css';

/** Tells the item of a `Kept` list that something in it has been opened, or closed. */
const Holding = createContext<((name: string, isOpen: boolean) => void) | undefined>(undefined);

interface Props {
  text: string;
  /** The record that it is about. */
  about: string;
  /** The key that opens it in a list's panel. */
  shortcut?: string;
  children: (close: () => void) => ReactNode;
}

/** A button in a `cluster` that opens a form under it. It is still open after a reload or a look at another patient. */
export function Reveal({ text, about, shortcut, children }: Props) {
  const name = `wardlight.open ${useMe().id} ${about} ${text}`;
  const [state, setState] = useState<{ name: string; isOpen: boolean }>();
  const isOpen = state?.name === name ? state.isOpen : sessionStorage.getItem(name) !== null;
  const hold = use(Holding);
  useEffect(() => hold?.(name, isOpen), [hold, name, isOpen]);

  function setOpen(next: boolean) {
    if (next) sessionStorage.setItem(name, '');
    else sessionStorage.removeItem(name);
    setState({ name, isOpen: next });
  }
  return (
    <>
      <Button
        size="small"
        text={text}
        active={isOpen}
        aria-expanded={isOpen}
        aria-keyshortcuts={shortcut}
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && <div className="under-actions revealed stack">{children(() => setOpen(false))}</div>}
    </>
  );
}

function KeptItem(props: { place: string; item: unknown; isGone: boolean; wasOpen?: string[]; children: ReactNode }) {
  const { place, item, isGone, wasOpen = [], children } = props;
  const [opened, setOpened] = useState(wasOpen);
  const [hold] = useState(
    () => (name: string, isOpen: boolean) =>
      setOpened((names) => [...names.filter((each) => each !== name), ...(isOpen ? [name] : [])]),
  );
  useEffect(() => {
    if (opened.length > 0) sessionStorage.setItem(place, JSON.stringify({ item, opened }));
    else sessionStorage.removeItem(place);
  }, [place, item, opened]);
  return isGone && opened.length === 0 ? null : <Holding value={hold}>{children}</Holding>;
}

/** Draws each item of a live list. One that goes stays for as long as a form is open in it, through a reload too. */
export function Kept<Item>(props: {
  /** Names the list and its patient. It must not change. */
  name: string;
  items: readonly Item[];
  schema: z.ZodType<Item>;
  keyOf: (item: Item) => string;
  children: (item: Item, isGone: boolean) => ReactNode;
}) {
  const { name, items, schema, keyOf, children } = props;
  const prefix = `wardlight.kept ${useMe().id} ${name} `;
  const [stored] = useState(() =>
    Object.keys(sessionStorage)
      .filter((place) => place.startsWith(prefix))
      .flatMap(
        (place) => readStored(sessionStorage, place, z.object({ item: schema, opened: z.array(z.string()) })) ?? [],
      ),
  );
  const [seen, setSeen] = useState(() => stored.map(({ item }) => item));
  const gone = seen.filter((old) => !items.some((item) => keyOf(item) === keyOf(old)));
  const all = [...items, ...gone];
  if (all.length !== seen.length) setSeen(all);
  return all.map((item) => (
    <KeptItem
      key={keyOf(item)}
      place={prefix + keyOf(item)}
      item={item}
      isGone={gone.includes(item)}
      wasOpen={stored.find((each) => keyOf(each.item) === keyOf(item))?.opened}
    >
      {children(item, gone.includes(item))}
    </KeptItem>
  ));
}
