import { Button, Callout, type ButtonProps } from '@blueprintjs/core';
import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { useFormState, type FieldError, type FieldValues, type Path } from 'react-hook-form';
import { Refusal } from '#kernel';
import { mayHavePassed } from '../api/tries';
import { DraftNotices } from './draft-notices';
import { FieldLabels, type FieldLabel } from './field-labels';
import './form.css';
import type { CallForm } from './use-call-form';

interface FormProps<Values extends FieldValues> {
  form: CallForm<Values>;
  label: string;
  children: ReactNode;
}

export function Form<Values extends FieldValues>({ form, label, children }: FormProps<Values>) {
  const [labels] = useState(() => new Map<string, FieldLabel>());
  const notices = useRef<HTMLDivElement>(null);
  const { submitCount } = useFormState({ control: form.fields.control });
  useEffect(() => {
    if (submitCount > 0 && notices.current?.querySelector('[role=alert]')) notices.current.focus();
  }, [submitCount, form.failure]);
  return (
    <form
      className="stack"
      aria-label={label}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!form.isSaving) form.submit();
      }}
      onKeyDown={(event) => {
        const isInField = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
        if (form.isDecision && event.key === 'Enter' && isInField) event.preventDefault();
      }}
      onClickCapture={(event) => {
        // The second press of a double click would send the emptied form.
        if (event.detail > 1 && (event.target as Element).closest('[type=submit]')) event.preventDefault();
      }}
    >
      <FieldLabels value={labels}>
        <div ref={notices} tabIndex={-1} className="form-notices stack tight">
          <ErrorSummary form={form} labels={labels} />
          {form.draft && <DraftNotices draft={form.draft} isSaving={form.isSaving} />}
        </div>
        {children}
      </FieldLabels>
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

/** A fault in part of a field goes by that field's label. With no label the message stands alone, and never by a key. */
function labelOf(name: string, labels: Map<string, FieldLabel>): string {
  const label = labels.get(name)?.label;
  if (label) return `${label}: `;
  return name.includes('.') ? labelOf(name.slice(0, name.lastIndexOf('.')), labels) : '';
}

/** Says why the last try was not saved. It links to each field that needs fixing. */
function ErrorSummary<Values extends FieldValues>({
  form,
  labels,
}: {
  form: CallForm<Values>;
  labels: Map<string, FieldLabel>;
}) {
  const { fields, failure, submit } = form;
  const { errors, submitCount } = useFormState({ control: fields.control });

  const faults = submitCount > 0 ? (faultsIn(errors) as [Path<Values>, FieldError][]) : [];
  if (faults.length === 0 && !failure) return null;
  const mayPass = failure && mayHavePassed(failure);
  const notSaved =
    failure instanceof Refusal && failure.code === 'SAVED_AFTER_ALL' ? 'Your edits were not saved' : 'Not saved';

  return (
    <div role="alert">
      <Callout intent="danger" icon={null} className="stack tight">
        <strong>{mayPass && faults.length === 0 ? 'This may not have been saved' : notSaved}</strong>
        {faults.length === 0 && <p>{failure?.message}</p>}
        {faults.map(([name, { message }]) => (
          <button key={name} type="button" className="fault-link" onClick={() => fields.setFocus(name)}>
            {labelOf(name, labels)}
            {message}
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

/** Discards the draft, and closes the form if it can be closed. */
export function CancelButton({ form }: { form: { cancel?: () => void } }) {
  return form.cancel && <Button text="Cancel" onClick={form.cancel} />;
}

/** The foot of a form: its submit button, Cancel, and any `children`. */
export function FormButtons({
  children,
  ...button
}: ComponentProps<typeof SubmitButton> & ComponentProps<typeof CancelButton>) {
  return (
    <div className="cluster">
      <SubmitButton {...button} />
      <CancelButton form={button.form} />
      {children}
    </div>
  );
}
