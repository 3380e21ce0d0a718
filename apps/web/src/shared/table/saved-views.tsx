import { Button, InputGroup, PopoverNext } from '@blueprintjs/core';
import { BookmarkIcon, TrashIcon } from '@blueprintjs/icons';
import { useState } from 'react';
import { z } from 'zod';
import { useMe } from '../me';
import { readStored } from '../storage';
import { offerUndo } from '../toast';

const MAX_VIEWS = 20;

const settings = z.record(z.string(), z.string().nullable());
type Settings = z.infer<typeof settings>;
const savedViews = z.array(z.object({ name: z.string(), settings }));

interface Props {
  listName: string;
  current: Settings;
  onChoose: (settings: Settings) => void;
}

/** Named sorts and drop-down filters, kept for each user in this browser. */
export function SavedViews({ listName, current, onChoose }: Props) {
  const key = `wardlight.views ${useMe().id} ${listName}`;
  const [views, setViews] = useState(() => readStored(localStorage, key, savedViews) ?? []);
  const [name, setName] = useState('');
  const [isOpen, setIsOpen] = useState(false);
  const others = (than: string) => views.filter((view) => view.name !== than);

  function store(next: typeof views) {
    localStorage.setItem(key, JSON.stringify(next));
    setViews(next);
  }

  function remove(view: (typeof views)[number]) {
    store(others(view.name));
    offerUndo(`The view "${view.name}" is deleted.`, () => {
      const kept = readStored(localStorage, key, savedViews) ?? [];
      return Promise.resolve(store([...kept.filter(({ name }) => name !== view.name), view]));
    });
  }

  const content = (
    <div className="saved-views stack" role="dialog" aria-label="Saved views">
      {views.length === 0 && <p>Sort and filter the list, then save that here under a name.</p>}
      {views.map((view) => (
        <div key={view.name} className="cluster spread">
          <Button
            variant="minimal"
            text={view.name}
            onClick={() => {
              onChoose(view.settings);
              setIsOpen(false);
            }}
          />
          <Button
            variant="minimal"
            icon={<TrashIcon />}
            aria-label={`Delete ${view.name}`}
            onClick={() => remove(view)}
          />
        </div>
      ))}
      <form
        className="cluster"
        onSubmit={(event) => {
          event.preventDefault();
          store([...others(name.trim()), { name: name.trim(), settings: current }]);
          setName('');
        }}
      >
        <InputGroup
          aria-label="Name for this view"
          placeholder="Name for this view"
          maxLength={40}
          value={name}
          onValueChange={setName}
        />
        <Button type="submit" text="Save" disabled={!name.trim() || others(name.trim()).length >= MAX_VIEWS} />
      </form>
      {views.length >= MAX_VIEWS && <p>You can keep {MAX_VIEWS} views. Delete one to save another.</p>}
    </div>
  );
  return (
    <PopoverNext content={content} placement="bottom-end" isOpen={isOpen} onInteraction={setIsOpen} usePortal={false}>
      <Button icon={<BookmarkIcon />} text="Views" title="Views" />
    </PopoverNext>
  );
}
