import { use, useEffect } from 'react';
import { useController, type FieldValues, type Path } from 'react-hook-form';
import { FieldLabels } from '../form/field-labels';
import type { CallForm } from '../form/use-call-form';
import { RichTextEditor } from './rich-text-editor';

export function RichTextField<Values extends FieldValues>(props: {
  form: CallForm<Values>;
  name: Path<Values>;
  label: string;
}) {
  const { form, name, label } = props;
  const labels = use(FieldLabels);
  useEffect(() => void labels.set(name, label), [labels, name, label]);
  const { field, fieldState } = useController({ control: form.fields.control, name });
  return (
    <div className="field">
      <strong aria-hidden>{label}</strong>
      <RichTextEditor label={label} value={field.value} onChange={field.onChange} />
      {fieldState.error && <p className="field-error">{fieldState.error.message ?? 'This is too long. Shorten it'}</p>}
    </div>
  );
}
