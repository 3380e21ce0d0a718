import { zodResolver } from '@hookform/resolvers/zod';
import { useEffect } from 'react';
import {
  useForm,
  type DefaultValues,
  type FieldValues,
  type Path,
  type Resolver,
  type UseFormReturn,
} from 'react-hook-form';
import { z } from 'zod';
import { Refusal, type CallContract, type OutputOf } from '#kernel';
import type { Sendable } from '../api/send';
import { useCommand } from '../api/use-command';
import { useMe } from '../me';
import { readStored } from '../storage';

interface Options<C extends CallContract> {
  /** Tells apart this form from others for the same call, such as by the record's id. */
  readonly draftName: string;
  readonly defaults: DefaultValues<Sendable<C>>;
  /** The version of the record that is on screen. */
  readonly version?: number;
  readonly onSaved: (output: OutputOf<C>, input: Sendable<C>) => void;
}

export interface CallForm<Values extends FieldValues> {
  readonly fields: UseFormReturn<Values>;
  readonly submit: () => void;
  readonly allowed: boolean;
  readonly isSaving: boolean;
  readonly failure: Error | null;
}

const draftSchema = z.record(z.string(), z.unknown());

/**
 * A form for one command, checked as it is typed against the command's own schema. What was typed is kept in the
 * tab until it is saved or the user logs out, so it outlives a failure, a reload and an expired session.
 */
export function useCallForm<C extends CallContract>(call: C, options: Options<C>): CallForm<Sendable<C>> {
  const { draftName, defaults, version, onSaved } = options;
  const draftKey = `wardlight.draft ${useMe().id} ${call.path} ${draftName}`;
  const command = useCommand(call, draftKey);
  const fields = useForm<Sendable<C>>({
    resolver: zodResolver(call.input, undefined, { raw: true }) as unknown as Resolver<Sendable<C>>,
    defaultValues: Object.assign({}, defaults, readStored(sessionStorage, draftKey, draftSchema)),
    mode: 'all',
    // The error summary takes the focus instead.
    shouldFocusError: false,
  });
  const { subscribe, setError, reset, handleSubmit } = fields;

  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ values }) => sessionStorage.setItem(draftKey, JSON.stringify(values)),
      }),
    [subscribe, draftKey],
  );

  useEffect(() => {
    const faults = command.error instanceof Refusal ? command.error.fields : undefined;
    for (const { field, message } of faults ?? []) setError(field as Path<Sendable<C>>, { message });
  }, [command.error, setError]);

  async function save(input: Sendable<C>) {
    const output = await command.run(input, { version });
    if (output === undefined) return;
    reset(defaults);
    sessionStorage.removeItem(draftKey);
    onSaved(output, input);
  }

  return {
    fields,
    submit: () => void handleSubmit(save, command.reset)(),
    allowed: command.allowed,
    isSaving: command.isPending,
    failure: command.error,
  };
}
