import type { Catalogue } from '#platform/catalogue';
import type { Database } from '#platform/database';
import type { EventLog } from '#platform/event-log';
import type { Logger } from '#platform/logging';
import type { Vault } from '#platform/vault';

export interface ProjectorParts {
  readonly database: Database;
  readonly log: EventLog;
  readonly vault: Vault;
  readonly catalogue: Catalogue;
  readonly logger: Logger;
}
