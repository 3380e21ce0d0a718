import { unique } from '#kernel';
import type { Database } from '#platform/database';
import type { Clock } from '#platform/time';

/** The append-only record of who was shown which patients. It is written before they are shown. */
export class AccessRecord {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** `viewed` is a call's path or a live list's name. */
  async note(healthServiceId: string, userIds: string[], viewed: string, patientIds: string[]): Promise<void> {
    if (patientIds.length === 0 || userIds.length === 0) return;
    await this.database.pool.query(
      `insert into access_record (at, health_service_id, user_id, viewed, patient_ids)
       select $1, $2, user_id, $4, $5 from unnest($3::uuid[]) as user_id`,
      [this.clock.now(), healthServiceId, unique(userIds), viewed, unique(patientIds)],
    );
  }
}
