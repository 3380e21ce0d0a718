import { InputGroup, type InputGroupProps } from '@blueprintjs/core';
import { SearchIcon } from '@blueprintjs/icons';

/** Narrows what is on screen as it is typed in. */
export function SearchField({ label, ...input }: InputGroupProps & { label: string }) {
  return (
    <InputGroup
      type="search"
      leftIcon={<SearchIcon />}
      aria-label={label}
      placeholder={label}
      maxLength={100}
      {...input}
    />
  );
}
