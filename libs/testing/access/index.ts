import type { z } from 'zod';
import type { CallContract } from '#kernel';
import type { TestApp } from '#testing/app';
import type { CallOptions, Client } from '#testing/client';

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

/**
 * The default export of `libs/<area>/test/access.ts`. It gives the Sandbox some records, so that each of the area's
 * live lists has a row, and returns a sample of each call. A public call is listed as it is, to show that it is meant.
 * `owner` and `colleague` hold every flag. The samples are sent in order, as `owner`.
 */
export type AccessSamples = (scene: {
  app: TestApp;
  owner: Client;
  colleague: Client;
}) => Promise<(Sample | CallContract)[]>;
