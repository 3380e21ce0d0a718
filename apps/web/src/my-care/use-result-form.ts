import { useState } from 'react';
import { useController, type FieldValues, type Path } from 'react-hook-form';
import type { Reading } from '#care-plans/contract';
import { problemWith, readTyped, type TestPoint } from '#care-plans/domain';
import type { CallForm } from '../shared/form/use-call-form';

/** A form whose `value` is a home test's result. One that is impossible is refused in the test's own words. */
export function useResultForm<Values extends FieldValues>(
  point: TestPoint,
  given: CallForm<Values>,
  onSend?: (value: Reading['value']) => void,
) {
  const name = 'value' as Path<Values>;
  const { field } = useController({ control: given.fields.control, name });
  const held = () => given.fields.getValues(name) as Reading['value'] | string | null;
  const [typed, setTyped] = useState('');
  const [slip, setSlip] = useState<Error>();

  function submit() {
    const problem = problemWith(point, held());
    setSlip(problem ? new Error(`${problem}.`) : undefined);
    if (problem) return;
    onSend?.(held() as Reading['value']);
    given.submit();
  }
  const input = {
    inputMode: 'decimal' as const,
    autoComplete: 'off',
    maxLength: 6,
    // "5,0" is shown as it was typed, for as long as it means the value.
    value: readTyped(typed) === held() ? typed : String(held() ?? ''),
    onValueChange(text: string) {
      setTyped(text);
      field.onChange(Number.isNaN(readTyped(text)) ? text : readTyped(text));
    },
  };
  return { form: { ...given, submit }, input, slip };
}
