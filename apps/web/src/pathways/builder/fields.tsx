import { Button, Checkbox, HTMLSelect } from '@blueprintjs/core';
import { CrossIcon } from '@blueprintjs/icons';
import { useId, type ReactNode } from 'react';
import { useController, type FieldValues, type Path } from 'react-hook-form';
import { keysOf } from '#kernel';
import { MEDIA_KINDS, type MediaKind } from '#media/contract';
import { CATEGORIES, PATIENT_GROUPS, type PatientGroup } from '#pathways/contract';
import { CheckField, TextField } from '../../shared/form/fields';
import type { CallForm } from '../../shared/form/use-call-form';
import { useBuilding } from './building';

interface FieldProps<Values extends FieldValues = FieldValues> {
  form: CallForm<Values>;
  name: string;
  label: string;
}

/** A choice whose value may be null or a number. `onPick` may put another value in place of the one chosen. */
export function PickField<Value extends string | number | null>(
  props: FieldProps & { options: readonly (readonly [Value, string])[]; onPick?: (value: Value) => Value },
) {
  const { form, name, label, options, onPick = (value) => value } = props;
  const id = useId();
  const { field } = useController({ control: form.fields.control, name });
  const held: unknown = field.value ?? null;
  const isKnown = options.some(([value]) => value === held);
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <HTMLSelect
        id={id}
        fill
        value={isKnown ? String(held) : ''}
        onChange={({ target }) => {
          const picked = options.find(([value]) => String(value) === target.value);
          if (picked) field.onChange(onPick(picked[0]));
        }}
      >
        {!isKnown && <option value="">Missing: choose another</option>}
        {options.map(([value, words]) => (
          <option key={String(value)} value={String(value)}>
            {words}
          </option>
        ))}
      </HTMLSelect>
    </div>
  );
}

export function DrugField(props: FieldProps) {
  const { drugs } = useBuilding();
  return <TextField {...props} suggestions={drugs.flatMap(({ name, listed }) => (listed ? name : []))} />;
}

export function MediaField({ kind, ...props }: FieldProps & { kind: MediaKind }) {
  const files = useBuilding().media.filter((each) => each.kind === kind);
  return (
    <>
      <PickField {...props} options={[[null, 'None'], ...files.map(({ id, name }) => [id, name] as const)]} />
      {files.length === 0 && <p className="muted">Someone with {MEDIA_KINDS[kind].admin} must upload one first.</p>}
    </>
  );
}

/** One of a list of like things, with the button that removes it. */
export function Removable({ label, onRemove, children }: { label: string; onRemove: () => void; children: ReactNode }) {
  return (
    <div className="removable" role="group" aria-label={label}>
      <div className="removable-fields">{children}</div>
      <Button variant="minimal" icon={<CrossIcon />} aria-label={`Remove ${label.toLowerCase()}`} onClick={onRemove} />
    </div>
  );
}

export function DetailsFields<Values extends FieldValues>({ form }: { form: CallForm<Values> }) {
  const named = (name: string) => ({ form, name: name as Path<Values> });
  const { field, fieldState } = useController({ control: form.fields.control, name: named('audience').name });
  const audience = field.value as PatientGroup[];
  const toggle = (group: PatientGroup) =>
    field.onChange(keysOf(PATIENT_GROUPS).filter((each) => audience.includes(each) !== (each === group)));
  return (
    <>
      <TextField {...named('title')} label="Title" />
      <TextField {...named('category')} label="Category" suggestions={CATEGORIES} />
      <div role="group" aria-label="Patients">
        {keysOf(PATIENT_GROUPS).map((group) => (
          <Checkbox
            key={group}
            inline
            label={PATIENT_GROUPS[group]}
            checked={audience.includes(group)}
            onChange={() => toggle(group)}
          />
        ))}
        {fieldState.error && <p className="field-error">{fieldState.error.message}</p>}
      </div>
      <CheckField {...named('forPatients')} label="Written for patients to read, from a care plan" />
      <TextField {...named('description')} label="Description" lines={2} />
      <TextField {...named('searchTerms')} label="Other words to find it by" />
      <TextField {...named('sources')} label="Sources" lines={2} />
    </>
  );
}
