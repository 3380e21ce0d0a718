import { useMutation } from '@tanstack/react-query';
import type { CallContract } from '#kernel';
import { send, type Sendable } from './send';

export function saveFile(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The answer to a call whose output is a `download`. */
export async function fetchFile<C extends CallContract>(call: C, input: Sendable<C>): Promise<File> {
  const { output }: { output: unknown } = await send(call, input);
  if (output instanceof File) return output;
  throw new TypeError(`${call.path} did not answer with a file.`);
}

/** Saves a call's file in the user's downloads. */
export function useDownload<C extends CallContract>(call: C) {
  const { mutate, isPending, error } = useMutation({
    mutationFn: async (input: Sendable<C>) => saveFile(await fetchFile(call, input)),
  });
  return { save: mutate, isPending, error };
}
