import { zodResolver } from '@hookform/resolvers/zod';
import { use } from 'react';
import { useForm, useWatch, type FieldValues } from 'react-hook-form';
import type { z } from 'zod';
import { Refusal, type FieldProblem } from '#kernel';
import type { CallForm } from '../shared/form/use-call-form';
import { PatientValues, sharedAmong, useSharing } from './shared-values';

export type Worksheet = CallForm<FieldValues>;

/** A form that is never sent: it is checked, and worked on, as it is typed. In a consultation, it shares the patient's values. */
export function useWorksheet(schema: z.ZodObject, defaults: FieldValues) {
  const shared = use(PatientValues);
  const fields = useForm({
    resolver: zodResolver(schema, undefined, { raw: true }),
    defaultValues: { ...defaults, ...sharedAmong(shared, defaults) },
    mode: 'all',
  });
  useSharing(fields, shared);
  const values: FieldValues = useWatch({ control: fields.control });
  const form: Worksheet = { fields, submit: () => undefined, allowed: true, isSaving: false, failure: null };
  return { form, values };
}

export type Worked<Input, Result> =
  | { readonly input: Input; readonly result: Result; readonly faults?: undefined }
  | { readonly faults: FieldProblem[]; readonly result?: undefined; readonly input?: undefined };

/** The result, or else every reason why there is none. An earlier result never stands beside input that has changed. */
export function workOut<Schema extends z.ZodType, Result>(
  schema: Schema,
  values: unknown,
  work: (input: z.output<Schema>) => Result,
): Worked<z.output<Schema>, Result> {
  const parsed = schema.safeParse(values);
  if (!parsed.success)
    return { faults: parsed.error.issues.map(({ path, message }) => ({ field: path.join('.'), message })) };
  try {
    return { input: parsed.data, result: work(parsed.data) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { faults: error.fields ?? [{ field: '', message: error.message }] };
  }
}
