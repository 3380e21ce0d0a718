import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { v4 as randomId } from 'uuid';
import { permits, type CallContract } from '#kernel';
import { useMe } from '../me';
import { forgetOldTry, sendDraft } from './draft-tries';
import { refreshCalls } from './query-client';
import { send, type SendOptions, type Sendable } from './send';

type CommandOptions = Pick<SendOptions, 'version' | 'file' | 'onProgress'>;

/**
 * Sends a command. Until it succeeds, the same input goes with the same key, so trying again is always safe. Input that
 * is kept in the tab gives its `draftKey`.
 */
export function useRetriedCommand<C extends CallContract>(call: C, draftKey?: string) {
  const attempt = useRef<{ json: string; file?: Blob; key: string }>(undefined);
  useEffect(() => {
    if (draftKey) forgetOldTry(draftKey);
  }, [draftKey]);

  const { mutateAsync, isPending, error, reset } = useMutation({
    async mutationFn({ input, options }: { input: Sendable<C>; options: CommandOptions }) {
      const sendWith = async (idempotencyKey: string) =>
        (await send(call, input, { ...options, idempotencyKey })).output;
      if (draftKey) return sendDraft(draftKey, sendWith);
      const json = JSON.stringify(input);
      if (attempt.current?.json !== json || attempt.current.file !== options.file) {
        attempt.current = { json, file: options.file, key: randomId() };
      }
      const output = await sendWith(attempt.current.key);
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
export function useCommand<C extends CallContract>(call: C, draftKey?: string) {
  return { ...useRetriedCommand(call, draftKey), allowed: permits(call.access, useMe().privileges) };
}
