import { Button, Callout, InputGroup } from '@blueprintjs/core';
import { EyeOffIcon, EyeOpenIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { createContext, use, useEffect, useId, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { Refusal, type FieldProblem } from '#kernel';
import '../shared/form/form.css';

const Faults = createContext<FieldProblem[]>([]);

interface FormProps {
  label: string;
  button: string;
  disabled?: boolean;
  /** Gets each field's text by its name. What it throws is shown. */
  onSubmit: (typed: (name: string) => string) => Promise<unknown>;
  children: ReactNode;
}

/** A form that holds a password or a code. Unlike `useCallForm` it needs no session, and keeps no draft. */
export function SecretForm({ label, button, disabled = false, onSubmit, children }: FormProps) {
  const { mutate, isPending, error } = useMutation({ mutationFn: onSubmit, gcTime: 0 });
  const summary = useRef<HTMLDivElement>(null);
  useEffect(() => summary.current?.focus(), [error]);
  const faults = (error instanceof Refusal ? error.fields : undefined) ?? [];
  return (
    <form
      className="stack"
      aria-label={label}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        if (!isPending && !disabled) mutate((name) => (data.get(name) as string | null)?.trim() ?? '');
      }}
    >
      {error && (
        <div ref={summary} tabIndex={-1} role="alert">
          <Callout intent="danger">{faults.length > 0 ? 'Correct what is marked below.' : error.message}</Callout>
        </div>
      )}
      <Faults value={faults}>{children}</Faults>
      <Button type="submit" intent="primary" size="large" text={button} disabled={disabled} loading={isPending} />
    </form>
  );
}

interface FieldProps {
  name: string;
  label: string;
  hint?: string;
}

type Control = Record<'id' | 'name' | 'aria-describedby', string> & { 'aria-invalid': boolean };

export function Labelled({ name, label, hint, children }: FieldProps & { children: (control: Control) => ReactNode }) {
  const id = useId();
  const fault = use(Faults).find(({ field }) => field === name);
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, name, 'aria-invalid': Boolean(fault), 'aria-describedby': `${id}-notes` })}
      <div id={`${id}-notes`}>
        {fault && <p className="field-error">{fault.message}</p>}
        {hint && <p className="muted">{hint}</p>}
      </div>
    </div>
  );
}

export function Input({ name, label, hint, ...rest }: FieldProps & ComponentProps<typeof InputGroup>) {
  return (
    <Labelled name={name} label={label} hint={hint}>
      {(control) => <InputGroup size="large" autoCapitalize="none" spellCheck={false} {...control} {...rest} />}
    </Labelled>
  );
}

export function PasswordInput({
  isNew = false,
  ...field
}: FieldProps & { isNew?: boolean; onValueChange?: () => void }) {
  const [isShown, setIsShown] = useState(false);
  return (
    <Input
      hint={isNew ? 'At least 12 characters. A few unrelated words make a good one.' : undefined}
      {...field}
      type={isShown ? 'text' : 'password'}
      autoComplete={isNew ? 'new-password' : 'current-password'}
      rightElement={
        <Button
          variant="minimal"
          icon={isShown ? <EyeOffIcon /> : <EyeOpenIcon />}
          text={isShown ? 'Hide' : 'Show'}
          onClick={() => setIsShown(!isShown)}
        />
      }
    />
  );
}
