import { unique, type AccessKind, type Instant } from '#kernel';
import type { Database } from '#platform/database';
import type { Clock } from '#platform/time';

export interface AccessEntry {
  readonly kind: AccessKind;
  /** A call's path, or `live:` and a list's name. */
  readonly viewed: string;
  /** The same in words. It outlives an erasure, so it holds nothing personal. */
  readonly description: string;
  readonly patientIds: string[];
}

interface Line extends AccessEntry {
  readonly id: number;
  readonly at: Instant;
  readonly healthServiceId: string;
  readonly userId: string;
}

/** The append-only record of who was shown what. It is written before they are shown. */
export class AccessRecord {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async note(healthServiceId: string, userIds: string[], entry: AccessEntry): Promise<void> {
    if (userIds.length === 0) return;
    const { kind, viewed, description, patientIds } = entry;
    await this.database.pool.query({
      name: 'note access',
      text: `insert into access_record (at, health_service_id, user_id, kind, viewed, description, patient_ids)
       select $1, $2, user_id, $4, $5, $6, $7 from unnest($3::uuid[]) as user_id`,
      values: [this.clock.now(), healthServiceId, unique(userIds), kind, viewed, description, unique(patientIds)],
    });
  }

  /** Each year has a partition, which is made a year ahead. */
  async prepareNextYear(): Promise<void> {
    await this.database.pool.query('select add_access_year($1)', [parseInt(this.clock.now()) + 1]);
  }

  /** Starts a query on one health service's lines. */
  of(healthServiceId: string) {
    return this.database
      .tables<{ accessRecord: Line }>()
      .selectFrom('accessRecord')
      .where('healthServiceId', '=', healthServiceId);
  }
}
