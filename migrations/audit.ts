import { runSql, type Migrations } from '#platform/database';
import { FACT_COLUMNS } from './read-model-columns.js';

export const auditMigrations: Migrations = {
  '18-audit-001': runSql(`
    create table event_index (
      ${FACT_COLUMNS},
      recorded_at timestamptz not null,
      stream_id uuid not null,
      patient_id uuid,
      actor_id uuid not null,
      version integer not null,
      stream_kind text not null,
      type text not null
    );
    create index event_index_in_order on event_index (health_service_id, ordinal);
    create index event_index_by_patient on event_index (patient_id);
  `),
};
