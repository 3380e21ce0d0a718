import { Radio } from '@blueprintjs/core';
import { useId } from 'react';
import { useController, type FieldValues, type Path } from 'react-hook-form';
import { useFieldLabel } from '../shared/form/field-labels';
import type { CallForm } from '../shared/form/use-call-form';

interface Props<Values extends FieldValues> {
  form: CallForm<Values>;
  name: Path<Values>;
  label: string;
  choices: readonly (readonly [value: unknown, label: string])[];
}

/** Radio buttons, whose values need not be text. */
export function ChoiceField<Values extends FieldValues>({ form, name, label, choices }: Props<Values>) {
  const group = useId();
  useFieldLabel(name, label, Object.fromEntries(choices.map(([value, text]) => [String(value), text])));
  const { field } = useController({ control: form.fields.control, name });
  const { ref: attach, value: chosen, onChange: choose } = field;
  return (
    <fieldset className="choices">
      <legend>{label}</legend>
      {choices.map(([value, text], index) => (
        <Radio
          key={text}
          inline
          name={group}
          label={text}
          inputRef={index === 0 ? attach : undefined}
          checked={chosen === value}
          onChange={() => choose(value)}
        />
      ))}
    </fieldset>
  );
}
