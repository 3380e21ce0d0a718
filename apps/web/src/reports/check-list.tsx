import { Checkbox } from '@blueprintjs/core';

interface Props {
  legend: string;
  options: readonly (readonly [string, string])[];
  chosen: readonly string[];
  onChange: (chosen: string[]) => void;
}

/** Several choices, kept in the order in which they were made. */
export function CheckList({ legend, options, chosen, onChange }: Props) {
  const unlisted = chosen.filter((value) => !options.some(([option]) => option === value));
  return (
    <fieldset className="check-list">
      <legend>{legend}</legend>
      <div>
        {[...options, ...unlisted.map((value) => [value, value] as const)].map(([value, label]) => (
          <Checkbox
            key={value}
            label={label}
            checked={chosen.includes(value)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, value] : chosen.filter((each) => each !== value))
            }
          />
        ))}
        {options.length + unlisted.length === 0 && <p className="muted">There are none yet.</p>}
      </div>
    </fieldset>
  );
}
