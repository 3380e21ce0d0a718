import { runSql } from '#platform/database';
import { recordsTable } from './read-model-columns.js';

export const urgentAlerts = runSql(`
  ${recordsTable('urgent_alerts', 'last_raised_at timestamptz', 'is_open boolean not null')}
  create index urgent_alerts_by_time on urgent_alerts (health_service_id, last_raised_at);
`);
