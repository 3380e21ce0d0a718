import { z } from 'zod';
import type { Privilege } from './access.js';
import type { Instant } from './dates.js';

export const person = z.object({ id: z.uuid(), name: z.string() });
export type Person = z.infer<typeof person>;

export interface Actor extends Person {
  readonly privileges: readonly Privilege[];
}

/** Stands as the actor of what nobody did by hand. */
export const SYSTEM: Actor = { id: '00000000-0000-0000-0000-000000000000', name: 'Wardlight', privileges: [] };

/** Who is acting, for which health service, when and why. */
export interface Context {
  readonly healthServiceId: string;
  readonly actor: Actor;
  readonly now: Instant;
  readonly correlationId: string;
  /** The event that led to this work, when a job does it. */
  readonly causationId?: string;
  /** Identifies a request across retries: `key` from the actor and `Idempotency-Key`, `digest` from the input. */
  readonly request?: { readonly key: string; readonly digest: string };
  /** The version of the record that the client saw. */
  readonly expectedVersion?: number;
  /** Reactions ignore the events, as they do the demo's history. */
  readonly quiet?: boolean;
}

/**
 * For a step beside a request's own append, which must be safe to repeat. It leaves no trace of the request's key,
 * which a retry would take to mean that the whole request was saved.
 */
export const withoutRequestKey = <Some extends Context>(context: Some): Some => ({
  ...context,
  request: undefined,
  expectedVersion: undefined,
});
