import type { Instant, Person } from '#kernel';
import type { Topic } from '#patients/contract';
import type { Claim } from './claims.js';
import type { Identity } from './identity.js';

export type KeyedClaim = Claim & { readonly key: string };

/** What decisions need to know of a patient. */
export interface Chart {
  identity: Identity;
  /** By topic, then by `slotOf`. Read them with `slotsOf` and `claimsAt`. */
  readonly claims: Map<Topic, Map<string, KeyedClaim[]>>;
  /** For a chart from a snapshot: the fingerprints of the slots that `claims` lacks. */
  readonly leftOut: Partial<Record<Topic, string>>;
  /** The person's other records. Only `asOnePerson` sets them. */
  readonly others: readonly Chart[];
  /** The records that have ever been merged into this one. */
  readonly linkedIds: Set<string>;
  /** The keys of the disagreements that someone has looked into. */
  readonly checked: Set<string>;
  lastSave: { by: Person; at: Instant } | null;
}
