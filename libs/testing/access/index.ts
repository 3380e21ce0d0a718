import type { z } from 'zod';
import type { CallContract } from '#kernel';
import type { CallOptions } from '#testing/client';

// Each `libs/<area>/test/access.ts` exports by default an async function of `{ app, owner, colleague }`, where both users
// hold every flag. It gives the Sandbox some records, so that each of the area's live lists has a row, and returns a sample
// of each call. The samples are sent in order, as `owner`. A public call is listed as it is, to show that it is meant.

/** Put it in whatever text a sample stores. Nobody in another health service may ever be shown it. */
export const CANARY = 'Canary';

export interface Sample extends CallOptions {
  readonly call: CallContract;
  /** For a call that needs a patient's session: whose. */
  readonly patientId?: string;
  readonly input: Record<string, unknown>;
}

/** A call that succeeds for a Sandbox user who holds every flag. */
export const sample = <C extends CallContract>(
  call: C,
  input: z.input<C['input']>,
  options: Omit<Sample, 'call' | 'input'> = {},
): Sample => ({
  call,
  input,
  ...options,
});
