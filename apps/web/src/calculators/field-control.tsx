import { Checkbox } from '@blueprintjs/core';
import { useController } from 'react-hook-form';
import type { Field, Fields } from '#calculators/domain';
import { CheckField, NumberField, SelectField } from '../shared/form/fields';
import type { Worksheet } from './use-worksheet';
import { Rows } from './worksheet-parts';

export function blanksFor(fields: Fields): Record<string, unknown> {
  const blankOf = (field: Field) => {
    if (field.kind === 'list') return [blanksFor(field.fields)];
    return field.kind === 'choice' ? (field.initial ?? '') : { number: null, flag: false, set: [] }[field.kind];
  };
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, blankOf(field)]));
}

export function labelIn(fields: Fields, path: string): string {
  const [name = '', index, inner] = path.split('.');
  const field = fields[name];
  if (field?.kind !== 'list' || !inner) return field?.label ?? name;
  return `${field.label} ${Number(index) + 1}, ${field.fields[inner]?.label.toLowerCase()}`;
}

/** Draws any field of a calculator's definition. */
export function FieldControl({ form, name, field }: { form: Worksheet; name: string; field: Field }) {
  const { label } = field;
  switch (field.kind) {
    case 'number': {
      const notes = [field.unit, field.isOptional && 'optional'].filter(Boolean).join(', ');
      return <NumberField form={form} name={name} label={notes ? `${label} (${notes})` : label} />;
    }
    case 'choice':
      return (
        <SelectField
          form={form}
          name={name}
          label={label}
          options={field.options}
          blank={field.initial ? undefined : 'Choose'}
        />
      );
    case 'flag':
      return <CheckField form={form} name={name} label={label} />;
    case 'set':
      return <Checklist form={form} name={name} label={label} options={field.options} />;
    case 'list':
      return (
        <Rows form={form} name={name} noun={label} maxRows={field.maxItems} next={() => blanksFor(field.fields)}>
          {(prefix) =>
            Object.entries(field.fields).map(([inner, each]) => (
              <FieldControl key={inner} form={form} name={prefix + inner} field={each} />
            ))
          }
        </Rows>
      );
  }
}

function Checklist(props: { form: Worksheet; name: string; label: string; options: Record<string, string> }) {
  const { field } = useController({ control: props.form.fields.control, name: props.name });
  const chosen = field.value as string[];
  return (
    <fieldset className="checklist">
      <legend>{props.label}</legend>
      {Object.entries(props.options).map(([option, label]) => (
        <Checkbox
          key={option}
          label={label}
          checked={chosen.includes(option)}
          onChange={({ target }) =>
            field.onChange(target.checked ? [...chosen, option] : chosen.filter((each) => each !== option))
          }
        />
      ))}
    </fieldset>
  );
}
