import { useId } from 'react';
import './form/form.css';

interface Props {
  label: string;
  accept?: string;
  disabled?: boolean;
  onPick: (file: File) => void;
}

/** It empties itself, so that the same file can be chosen again once it is corrected. */
export function FilePicker({ label, onPick, ...input }: Props) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="file"
        {...input}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onPick(file);
          target.value = '';
        }}
      />
    </div>
  );
}
