import { useController, type FieldValues, type Path } from 'react-hook-form';
import { useFieldLabel } from '../form/field-labels';
import type { CallForm } from '../form/use-call-form';
import { RichTextEditor } from './rich-text-editor';

export function RichTextField<Values extends FieldValues>(props: {
  form: CallForm<Values>;
  name: Path<Values>;
  label: string;
}) {
  const { form, name, label } = props;
  useFieldLabel(name, label);
  const { field, fieldState } = useController({ control: form.fields.control, name });
  return (
    <div className="field">
      <strong aria-hidden>{label}</strong>
      <RichTextEditor label={label} value={field.value} onChange={field.onChange} />
      {fieldState.error && <p className="field-error">{fieldState.error.message ?? 'This is too long. Shorten it'}</p>}
    </div>
  );
}
