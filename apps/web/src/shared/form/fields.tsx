import { Checkbox, HTMLSelect, InputGroup, TextArea } from '@blueprintjs/core';
import { useId, useState, type ReactNode } from 'react';
import { useController, type FieldValues, type Path } from 'react-hook-form';
import { day, formatDay, formatInstant, instant, readDate } from '#kernel';
import { useMe } from '../me';
import { useFieldLabel } from './field-labels';
import type { CallForm } from './use-call-form';
import './form.css';

interface FieldProps<Values extends FieldValues> {
  form: CallForm<Values>;
  name: Path<Values>;
  label: string;
  hint?: string;
}

/** Binds a control to its field, and gives the frame that holds its label, hint and error. */
function useField<Values extends FieldValues>(
  { form, name, label, hint }: FieldProps<Values>,
  options?: Record<string, string>,
) {
  const id = useId();
  useFieldLabel(name, label, options);
  const { field, fieldState, formState } = useController({ control: form.fields.control, name });
  // Not on merely leaving an untouched field: the message would move the button that is being pressed.
  const error = fieldState.isDirty || formState.isSubmitted ? fieldState.error?.message : undefined;

  return {
    // Not `field.value`, which falls back on its first value once the field is emptied.
    value: form.fields.getValues(name) as unknown,
    set: field.onChange,
    attach: field.ref,
    control: { id, onBlur: field.onBlur, 'aria-invalid': Boolean(error), 'aria-describedby': `${id}-notes` },
    frame: (control: ReactNode) => (
      <div className="field">
        <label htmlFor={id}>{label}</label>
        {control}
        <div id={`${id}-notes`}>
          {error && <p className="field-error">{error}</p>}
          {hint && <p className="muted">{hint}</p>}
        </div>
      </div>
    ),
  };
}

const asText = (value: unknown) => (typeof value === 'string' || typeof value === 'number' ? String(value) : '');

export function TextField<Values extends FieldValues>(
  props: FieldProps<Values> & { lines?: number; type?: 'date' | 'time' | 'password'; suggestions?: readonly string[] },
) {
  const { value, set, attach, control, frame } = useField(props);
  const shared = { ...control, value: asText(value), onChange: set, inputRef: attach, autoComplete: 'off' };
  if (props.type === 'password') return frame(<InputGroup {...shared} type="password" />);
  if (props.type) {
    // The browser chooses the order of day and month, so the date is also spelt out.
    const chosen = day.safeParse(value).data;
    return frame(
      <>
        <InputGroup {...shared} type={props.type} onChange={({ target }) => set(target.value || null)} />
        {chosen && <p className="muted">{formatDay(chosen)}</p>}
      </>,
    );
  }
  if (props.suggestions) {
    const list = `${control.id}-list`;
    return frame(
      <>
        <InputGroup {...shared} list={list} />
        <datalist id={list}>
          {props.suggestions.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
      </>,
    );
  }
  return frame(props.lines ? <TextArea {...shared} rows={props.lines} fill /> : <InputGroup {...shared} />);
}

/** Blank is null. Text that is not plainly a number stays text, so that the schema refuses it and nothing is guessed. */
function asNumber(typed: string): number | string | null {
  const text = typed.trim();
  if (text === '') return null;
  return /^-?(\d+|[1-9]\d{0,2}(,\d{3})+)?(\.\d*)?$/.test(text) && /\d/.test(text)
    ? Number(text.replaceAll(',', ''))
    : text;
}

export function NumberField<Values extends FieldValues>(props: FieldProps<Values>) {
  const { value, set, attach, control, frame } = useField(props);
  // "1." and "1.0" are on the way to "1.05", so what was typed is shown for as long as it means the value.
  const [typed, setTyped] = useState('');
  return frame(
    <InputGroup
      {...control}
      inputRef={attach}
      inputMode="decimal"
      autoComplete="off"
      value={asNumber(typed) === value ? typed : asText(value)}
      onValueChange={(text) => {
        setTyped(text);
        set(asNumber(text));
      }}
    />,
  );
}

/** Its value is an instant. What is typed is read day first, in the health service's time zone, and needs a time of day. */
export function TimeField<Values extends FieldValues>(props: FieldProps<Values>) {
  const { value, set, attach, control, frame } = useField(props);
  const { timeZone } = useMe().healthService;
  const [typed, setTyped] = useState<string>();
  function asInstant(text: string): string {
    const date = readDate(text, { timeZone });
    return date?.hasTime ? date.at : text;
  }
  const held = instant.safeParse(value).success ? formatInstant(asText(value), timeZone) : asText(value);
  return frame(
    <InputGroup
      {...control}
      inputRef={attach}
      autoComplete="off"
      maxLength={40}
      value={typed ?? held}
      onValueChange={(text) => {
        setTyped(text);
        set(asInstant(text));
      }}
      // Once left, it shows how it was understood.
      onBlur={() => {
        setTyped(undefined);
        control.onBlur();
      }}
    />,
  );
}

/** `options` maps each value to its label. `blank` labels the choice of none. */
export function SelectField<Values extends FieldValues>(
  props: FieldProps<Values> & { options: Record<string, string>; blank?: string },
) {
  const { value, set, attach, control, frame } = useField(props, props.options);
  const chosen = asText(value);
  // A value whose option has gone stays in sight, since it is what would be sent.
  const options = chosen && !(chosen in props.options) ? { ...props.options, [chosen]: chosen } : props.options;
  return frame(
    <HTMLSelect {...control} ref={attach} value={chosen} onChange={set} fill>
      {props.blank && <option value="">{props.blank}</option>}
      {Object.entries(options).map(([option, label]) => (
        <option key={option} value={option}>
          {label}
        </option>
      ))}
    </HTMLSelect>,
  );
}

export function CheckField<Values extends FieldValues>(props: FieldProps<Values>) {
  const { value, set, attach } = useField(props);
  return <Checkbox label={props.label} inputRef={attach} checked={value === true} onChange={set} />;
}
