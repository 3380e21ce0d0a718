import { runSql, type Migrations } from '#platform/database';
import { recordsTable } from '../read-model-columns.js';

export const ipuMigrations: Migrations = {
  '09-ipu-001': runSql(`
    ${recordsTable('ipus', 'requested_by uuid not null', 'approved boolean not null', 'ends_at timestamptz')}
    create index ipus_by_end on ipus (health_service_id, ends_at);
  `),
  '09-ipu-002': runSql('create index ipus_by_patient on ipus (patient_id)'),
};
