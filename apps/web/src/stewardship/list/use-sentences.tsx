import { Button } from '@blueprintjs/core';
import { AlignLeftIcon } from '@blueprintjs/icons';
import { useState } from 'react';
import { useMe } from '../../shared/me';

/** Whether this user wants rows in full sentences, and the button that changes it. The browser remembers. */
export function useSentences() {
  const key = `wardlight.sentences ${useMe().id}`;
  const [isFull, setFull] = useState(() => localStorage.getItem(key) !== null);
  function toggle() {
    if (isFull) localStorage.removeItem(key);
    else localStorage.setItem(key, '');
    setFull(!isFull);
  }
  const button = (
    <Button
      icon={<AlignLeftIcon />}
      text="Full sentences"
      title="Full sentences"
      active={isFull}
      aria-pressed={isFull}
      onClick={toggle}
    />
  );
  return { isFull, button };
}
