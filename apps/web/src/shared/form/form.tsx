import { Button, Callout, type ButtonProps } from '@blueprintjs/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useFormState, type FieldError, type FieldValues, type Path } from 'react-hook-form';
import { Refusal } from '#kernel';
import { FieldLabels } from './field-labels';
import './form.css';
import type { CallForm } from './use-call-form';

interface FormProps<Values extends FieldValues> {
  form: CallForm<Values>;
  label: string;
  children: ReactNode;
}

export function Form<Values extends FieldValues>({ form, label, children }: FormProps<Values>) {
  const [labels] = useState(() => new Map<string, string>());
  return (
    <form
      className="stack"
      aria-label={label}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!form.isSaving) form.submit();
      }}
    >
      <ErrorSummary form={form} labels={labels} />
      <FieldLabels value={labels}>{children}</FieldLabels>
    </form>
  );
}

/** Each faulty field by its whole path, those inside lists too. */
function faultsIn(errors: object, prefix = ''): [string, FieldError][] {
  return Object.entries(errors).flatMap(([name, error]: [string, FieldError | undefined]): [string, FieldError][] => {
    if (typeof error !== 'object') return [];
    return typeof error.message === 'string' ? [[prefix + name, error]] : faultsIn(error, `${prefix}${name}.`);
  });
}

/** Says why the last try was not saved. It takes the focus, and links to each field that needs fixing. */
function ErrorSummary<Values extends FieldValues>({
  form,
  labels,
}: {
  form: CallForm<Values>;
  labels: Map<string, string>;
}) {
  const { fields, failure, submit } = form;
  const { errors, submitCount } = useFormState({ control: fields.control });
  const summary = useRef<HTMLDivElement>(null);
  useEffect(() => summary.current?.focus(), [submitCount, failure]);

  const faults = submitCount > 0 ? (faultsIn(errors) as [Path<Values>, FieldError][]) : [];
  if (faults.length === 0 && !failure) return null;
  // A lost answer, or a fault in the server, may come after the change was recorded.
  const mayPass = failure && (!(failure instanceof Refusal) || failure.status >= 500);
  const notSaved =
    failure instanceof Refusal && failure.code === 'SAVED_AFTER_ALL' ? 'Your edits were not saved' : 'Not saved';

  return (
    <div ref={summary} tabIndex={-1} role="alert">
      <Callout intent="danger" icon={null} className="stack tight">
        <strong>{mayPass && faults.length === 0 ? 'This may not have been saved' : notSaved}</strong>
        {faults.length === 0 && <p>{failure?.message}</p>}
        {faults.map(([name, { message }]) => (
          <button key={name} type="button" className="fault-link" onClick={() => fields.setFocus(name)}>
            {labels.get(name) ?? name}: {message}
          </button>
        ))}
        {mayPass && (
          <div>
            <Button text="Try again" onClick={submit} />
          </div>
        )}
      </Callout>
    </div>
  );
}

export function SubmitButton({
  form,
  ...button
}: Omit<ButtonProps, 'form'> & { form: { allowed: boolean; isSaving: boolean } }) {
  return <Button type="submit" intent="primary" disabled={!form.allowed} loading={form.isSaving} {...button} />;
}
