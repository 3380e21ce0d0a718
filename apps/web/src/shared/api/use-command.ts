import { useMutation } from '@tanstack/react-query';
import { permits, type CallContract } from '#kernel';
import { useMe } from '../me';
import { refreshCalls } from './query-client';
import { send, type SendOptions, type Sendable } from './send';
import { sendFrom, sendOnce } from './tries';

type CommandOptions = Pick<SendOptions, 'version' | 'file' | 'onProgress'>;

/**
 * Sends a command. Until it is answered, the same input goes with the same key, after a reload too, so trying again is
 * always safe. Input that is kept in the tab gives its `draftKey`.
 */
export function useRetriedCommand<C extends CallContract>(call: C, draftKey?: string) {
  const { mutateAsync, isPending, error, reset } = useMutation({
    mutationFn({ input, options }: { input: Sendable<C>; options: CommandOptions }) {
      const sendWith = async (idempotencyKey: string) =>
        (await send(call, input, { ...options, idempotencyKey })).output;
      return draftKey
        ? sendFrom(draftKey, sendWith)
        : sendOnce(`${call.method} ${call.path}`, input, options.file, sendWith);
    },
    // A refusal may mean that anything on screen is out of date.
    onSettled: (_, error) => void refreshCalls(error ? undefined : call.makesStale),
  });

  /** Rejects if it failed. */
  const attempt = (input: Sendable<C>, options: CommandOptions = {}) => mutateAsync({ input, options });
  /** Resolves to undefined if it failed, and `error` then says why. */
  const run = (input: Sendable<C>, options?: CommandOptions) => attempt(input, options).catch(() => undefined);
  return { run, attempt, isPending, error, reset };
}

/** The same for staff, with whether they hold the privilege. */
export function useCommand<C extends CallContract>(call: C) {
  return { ...useRetriedCommand(call), allowed: permits(call.access, useMe().privileges) };
}
