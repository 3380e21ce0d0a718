import { InputGroup } from '@blueprintjs/core';
import { useId, useState } from 'react';
import { formatDay, readDate, type Day } from '#kernel';

interface Props {
  label: string;
  value: Day | undefined;
  onChange: (day: Day) => void;
  /** Without this, an emptied box goes back to its day. */
  onClear?: () => void;
}

/** A date, read day first whatever the browser's language. It takes effect on Enter, or when it is left. */
export function DayInput({ label, value, onChange, onClear }: Props) {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const [isFaulty, setIsFaulty] = useState(false);
  function settle() {
    const date = typed ? readDate(typed, { timeZone: 'UTC' }) : null;
    setIsFaulty(Boolean(typed) && !date);
    if (date || !typed) setTyped(undefined);
    if (date) onChange(date.day);
    else if (typed === '') onClear?.();
  }
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <InputGroup
        id={id}
        maxLength={20}
        autoComplete="off"
        placeholder="dd/mm/yyyy"
        aria-invalid={isFaulty}
        value={typed ?? (value ? formatDay(value) : '')}
        onValueChange={setTyped}
        onBlur={settle}
        onKeyDown={({ key }) => key === 'Enter' && settle()}
      />
      {isFaulty && (
        <p className="field-error" role="alert">
          Write it as 3/2/2027
        </p>
      )}
    </div>
  );
}
