import type { Database } from '#platform/database';
import type { EventLog } from '#platform/event-log';
import type { Clock } from '#platform/time';
import type { Keyring } from '#platform/vault';

export interface ChainParts {
  readonly database: Database;
  readonly log: EventLog;
  readonly keyring: Keyring;
  readonly clock: Clock;
}
