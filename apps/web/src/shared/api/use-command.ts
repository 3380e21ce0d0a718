import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { v4 as randomId } from 'uuid';
import { permits, type CallContract } from '#kernel';
import { useMe } from '../me';
import { refreshCalls } from './query-client';
import { send, type SendOptions, type Sendable } from './send';

type CommandOptions = Pick<SendOptions, 'version' | 'file' | 'onProgress'>;

/** Sends a command. Until it succeeds, the same input goes with the same key, so trying again is always safe. */
export function useRetriedCommand<C extends CallContract>(call: C) {
  const attempt = useRef<{ json: string; file?: Blob; key: string }>(undefined);

  const { mutateAsync, isPending, error, reset } = useMutation({
    async mutationFn({ input, options }: { input: Sendable<C>; options: CommandOptions }) {
      const json = JSON.stringify(input);
      if (attempt.current?.json !== json || attempt.current.file !== options.file) {
        attempt.current = { json, file: options.file, key: randomId() };
      }
      const { output } = await send(call, input, { ...options, idempotencyKey: attempt.current.key });
      attempt.current = undefined;
      return output;
    },
    onSettled: () => void refreshCalls(),
  });

  /** Resolves to undefined if it failed, and `error` then says why. */
  const run = (input: Sendable<C>, options: CommandOptions = {}) =>
    mutateAsync({ input, options }).catch(() => undefined);
  return { run, isPending, error, reset };
}

/** The same for staff, with whether they hold the privilege. */
export function useCommand<C extends CallContract>(call: C) {
  return { ...useRetriedCommand(call), allowed: permits(call.access, useMe().privileges) };
}
