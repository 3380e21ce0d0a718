import { HTMLSelect } from '@blueprintjs/core';
import { useId } from 'react';
import '../shared/form/form.css';

interface Props {
  label: string;
  value: string | undefined;
  /** Each value with its label. */
  options: readonly (readonly [string, string])[];
  /** Labels the choice of none. */
  blank?: string;
  onChange: (value: string) => void;
}

/** A labelled choice that takes effect at once. */
export function Picker({ label, value = '', options, blank, onChange }: Props) {
  const id = useId();
  const isListed = value === '' || options.some(([option]) => option === value);
  return (
    <div className="field picker">
      <label htmlFor={id}>{label}</label>
      <HTMLSelect id={id} value={value} onChange={({ target }) => onChange(target.value)} fill>
        {blank && <option value="">{blank}</option>}
        {[...options, ...(isListed ? [] : [[value, value] as const])].map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </HTMLSelect>
    </div>
  );
}
